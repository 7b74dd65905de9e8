// An ESLint rule: nothing that the oldest supported browsers lack, by MDN's data. The published rules either have no
// types, and so cannot tell what a method is called on, or miss static and inherited members.
import { createRequire } from 'node:module';
import ts from 'typescript';

const { api, browsers, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** As the README states them. */
export const OLDEST = { safari: 16.4, safari_ios: 16.4, firefox: 115, chrome: 111 };

function lacking(feature) {
  const support = feature?.__compat?.support;
  const has = ([browser, oldest]) =>
    [support[browser]].flat().some(({ version_added: since, flags, prefix, alternative_name: otherName }) => {
      return !flags && !prefix && !otherName && parseFloat(String(since).replace('≤', '')) <= oldest;
    });
  return Object.entries(support ? OLDEST : {})
    .filter((entry) => !has(entry))
    .map(([browser, oldest]) => `${browsers[browser].name} ${oldest}`);
}

/** MDN's name for what a type in TypeScript's libraries stands for. */
const mdnName = (name) =>
  name
    .replace(/^Readonly(?=Array|Map|Set)|Constructor$/, '')
    .replace(/^(Int|Uint|Float|Big)\w+Array$/, 'TypedArray')
    .replace(/^IteratorObject$/, 'Iterator');

/** The browsers that lack a member, as `receiver` has it. One that lacks the whole interface has no such receiver. */
function lackingMember({ name, declarations: [{ parent }] }, receiver, checker) {
  const basesOf = (type) => (type.isClassOrInterface() ? checker.getBaseTypes(type) : (type.types ?? []));
  const lineage = (type) => [type, ...basesOf(type.target ?? type).flatMap(lineage)];
  // A static member is declared in the type of a variable. MDN lists a mixin's members under the types that use it.
  const owners = [
    (parent.name ?? parent.parent?.name)?.text,
    ...lineage(receiver).map(({ symbol }) => symbol?.name),
  ];
  const key = parent.parent && ts.isVariableDeclaration(parent.parent) ? `${name}_static` : name;
  const table = owners
    .filter(Boolean)
    .map((owner) => api[mdnName(owner)] ?? javascript.builtins[mdnName(owner)])
    .find((table) => table?.[key]);
  return lacking(table?.[key]).filter((browser) => !lacking(table).includes(browser));
}

const lackingGlobal = ({ name }) => lacking(api[name] ?? api.Window[name] ?? javascript.builtins[name]);

/** `a.b?.()` and `typeof B` ask whether it is there. */
const isAskedFor = (node) =>
  node.parent.operator === 'typeof' ||
  (node.parent.optional && [node.parent.callee, node.parent.object].includes(node));

/** The properties, selectors and at-rules of a style sheet. `:is()` skips a selector that the browser does not know. */
function* cssFeatures(sheet) {
  const text = sheet.replace(/\/\*.*?\*\/|:is\((?:[^()]|\([^()]*\))*\)/gs, '');
  for (const [, name] of text.matchAll(/[{;]\s*([a-z][\w-]*):\s/g)) yield [name, css.properties[name]];
  for (const [whole, name] of text.matchAll(/::?([\w-]+)/g)) yield [whole, css.selectors[name]];
  for (const [whole, name] of text.matchAll(/@([\w-]+)/g)) yield [whole, css['at-rules'][name]];
}

export const oldestBrowsers = {
  meta: { messages: { missing: '{{name}} is missing from {{browsers}}. Do without it there.' } },
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();

    function check(node, name, browsers) {
      if (browsers.length)
        context.report({ node, messageId: 'missing', data: { name, browsers: browsers.join(', ') } });
    }

    function checkSymbol(node, symbol, receiver) {
      const file = symbol?.declarations?.[0]?.getSourceFile();
      if (file && program.isSourceFileDefaultLibrary(file) && !isAskedFor(node))
        check(node, symbol.name, receiver ? lackingMember(symbol, receiver, checker) : lackingGlobal(symbol));
    }

    function checkMember(node, object, { name }) {
      const type = checker.getApparentType(checker.getNonNullableType(getTypeAtLocation(object)));
      for (const each of type.isUnion() ? type.types : [type])
        checkSymbol(node, each.getProperty(name), each);
    }

    return {
      'MemberExpression[computed=false] > Identifier.property': (node) =>
        checkMember(node.parent, node.parent.object, node),
      'ObjectPattern > Property[computed=false] > Identifier.key': (node) =>
        checkMember(node, node.parent.parent, node),
      'Identifier.callee, Identifier.object, BinaryExpression[operator="instanceof"] > Identifier.right': (
        node,
      ) => checkSymbol(node, getSymbolAtLocation(node)),
      'TaggedTemplateExpression[tag.name="css"]'(node) {
        for (const [name, feature] of cssFeatures(context.sourceCode.getText(node.quasi)))
          check(node, name, lacking(feature));
      },
    };
  },
};
