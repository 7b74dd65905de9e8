import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../build/shared.js';

const { NoTruncation, InTypeAlias, UseSingleQuotesForStringLiteralType } = ts.TypeFormatFlags;

const originOf = (checker, symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

/** The checker, and a way to find the types that `elements/classes.ts` exports. */
function openProgram() {
  const entry = join(ROOT, 'elements/classes.ts');
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const program = ts.createProgram(
    [entry],
    ts.convertCompilerOptionsFromJson(config.compilerOptions).options,
  );
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry));
  function exported(name) {
    const symbol = checker.tryGetMemberInModuleExports(name, module);
    if (!symbol) throw new Error(`elements/classes.ts should export ${name}.`);
    return checker.getDeclaredTypeOfSymbol(originOf(checker, symbol));
  }
  return { checker, exported };
}

function isPlainData(checker, type) {
  const isSimple = (field) => {
    const fieldType = checker.getTypeOfSymbol(field);
    return (fieldType.isUnion() ? fieldType.types : [fieldType]).every(
      ({ flags }) => !(flags & ts.TypeFlags.Object),
    );
  };
  return type.isClassOrInterface() && type.getProperties().every(isSimple);
}

/** A type with its aliases spelled out, so that `Fit` reads `'contain' | 'cover' | 'none'`. */
function textOf(checker, type) {
  const flags = NoTruncation | UseSingleQuotesForStringLiteralType | InTypeAlias;
  if (isPlainData(checker, type)) return shapeOf(checker, type);
  if (type.isIntersection() && type.aliasSymbol) return type.aliasSymbol.name;
  if (!type.isUnion()) return checker.typeToString(type, undefined, flags);
  const options = type.types.map((option) => {
    const text = textOf(checker, option);
    return option.getCallSignatures().length ? `(${text})` : text;
  });
  const isNothing = (option) => /^(null|undefined)$/.test(option);
  options.sort((a, b) => isNothing(a) - isNothing(b));
  return options.join(' | ').replace('false | true', 'boolean');
}

/** An object type's fields, as `{ clip: string }`. */
function shapeOf(checker, type) {
  const field = (symbol) => {
    const mark = symbol.flags & ts.SymbolFlags.Optional ? '?' : '';
    return `${symbol.name}${mark}: ${textOf(checker, checker.getTypeOfSymbol(symbol)).replace(' | undefined', '')}`;
  };
  return `{ ${type.getProperties().map(field).join('; ')} }`;
}

/** What `@attribute(kind, fallback, { name })` says of a property. */
function decoratorOf(checker, { name: key, valueDeclaration }) {
  const decorators = ts.canHaveDecorators(valueDeclaration) ? ts.getDecorators(valueDeclaration) : [];
  const call = decorators?.find(({ expression }) => expression.expression.getText() === 'attribute');
  if (!call) return {};
  const [kind, fallback, options] = call.expression.arguments;
  const given = options?.properties.find(({ name }) => name.getText() === 'name')?.initializer;
  const name = given ? given.text : key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return {
    attribute: name,
    default: fallback && valueOf(checker, fallback),
    // Not in the manifest's schema: the attribute has a meaning with no value, though it is no boolean.
    bare: /^kinds\.bare\(/.test(kind.getText()) || undefined,
  };
}

/** The source of an expression, or of the constant that it names. */
function valueOf(checker, node) {
  if (!ts.isIdentifier(node))
    return node
      .getText()
      .replaceAll(/(?<=\[)\s+|,?\s+(?=])/g, '')
      .replaceAll(/\s+/g, ' ');
  const initializer = originOf(checker, checker.getSymbolAtLocation(node)).valueDeclaration?.initializer;
  return initializer && valueOf(checker, initializer);
}

/** The base classes are not in the manifest, so nothing may point at them. */
const flattened = (item) => ({ ...item, inheritedFrom: undefined });

function membersOf(checker, element, type) {
  const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
    privacy === 'public' && !isStatic && type.getProperty(name);
  return element.members.filter(isPublic).flatMap((member) => {
    const symbol = type.getProperty(member.name);
    if (symbol.getJsDocTags(checker).some(({ name }) => name === 'internal')) return [];
    // The checker's comment includes one that an override inherits.
    const description = ts
      .displayPartsToString(symbol.getDocumentationComment(checker))
      .replaceAll(/\s+/g, ' ');
    const common = { ...flattened(member), description };
    if (member.kind === 'method') return common;
    const text = textOf(checker, checker.getTypeOfSymbol(symbol));
    return { ...common, type: { text }, default: undefined, ...decoratorOf(checker, symbol) };
  });
}

function attributeOf({ attribute, name, type, default: fallback, description, bare }) {
  return { name: attribute, fieldName: name, type, default: fallback, description, bare };
}

/**
 * Narrows the analyzer's manifest to the package's public contract: the tags and their public members, in the
 * module that ships them. It also adds what needs a type checker, or knowledge of `@attribute`.
 */
export function publicContract() {
  return {
    name: 'public-contract',
    packageLinkPhase({ customElementsManifest: manifest }) {
      const { checker, exported } = openProgram();
      const details = exported('EventDetails');
      const typed = ({ name, description }) => {
        const detail = details.getProperty(name);
        if (!detail) throw new Error(`@fires names ${name}, which EventDetails lacks.`);
        const text = `CustomEvent<${shapeOf(checker, checker.getTypeOfSymbol(detail))}>`;
        return { name, description, type: { text } };
      };

      const tagged = manifest.modules
        .flatMap(({ declarations }) => declarations)
        .filter(({ tagName }) => tagName);
      const declarations = tagged.map((element) => {
        const members = membersOf(checker, element, exported(element.name));
        return {
          ...element,
          description: element.description.replaceAll(/\s+/g, ' '),
          superclass: { name: 'LitElement', package: 'lit' },
          members,
          slots: element.slots?.map(flattened),
          cssParts: element.cssParts?.map(flattened),
          attributes: members.filter(({ attribute }) => attribute).map(attributeOf),
          events: element.events?.filter(({ description }) => description).map(typed),
        };
      });
      declarations.sort((a, b) => (a.tagName < b.tagName ? -1 : 1));
      const exports = declarations.flatMap(({ name, tagName }) => [
        { kind: 'js', name, declaration: { name } },
        { kind: 'custom-element-definition', name: tagName, declaration: { name } },
      ]);
      manifest.modules = [{ kind: 'javascript-module', path: 'dist/elements.js', declarations, exports }];
    },
  };
}
