// The directives are written in Angular's partial compilation format, which it keeps stable for published libraries
// and links when an application is built. So this build needs no Angular compiler.
import { bundleSource } from './bundle-source.js';
import { componentName, fieldsOf } from './elements.js';

/** The oldest Angular that links these declarations, and the one whose format they follow. */
const VERSIONS = "minVersion: '14.0.0', version: '17.0.0'";

/** The directive itself takes `defer-hydration` off. */
const inputsOf = ({ properties }) => properties.filter(({ name }) => name !== 'deferHydration');
const namesOf = (elements) => elements.map(({ name }) => componentName(name));

function directiveSource(element) {
  const type = componentName(element.name);
  const inputs = Object.fromEntries(inputsOf(element).map(({ name }) => [name, name]));
  const declare = (kind, fields) =>
    `core.ɵɵngDeclare${kind}({ ${VERSIONS}, ngImport: core, type: ${type}, ${fields} })`;
  return `export class ${type} extends directiveBase(${JSON.stringify(fieldsOf(inputsOf(element)))}) {
    static ɵfac = ${declare('Factory', 'deps: [], target: core.ɵɵFactoryTarget.Directive')};
    static ɵdir = ${declare('Directive', `isStandalone: true, selector: '${element.tagName}', inputs: ${JSON.stringify(inputs)}`)};
  }`;
}

/** `dist/angular.js`. It is not minified, because the linker finds the declarations by their names. */
export function buildAngular(elements) {
  const source = `
    import * as core from '@angular/core';
    import './elements.js';
    import { directiveBase } from './scripts/generate/angular-directive.js';
    ${elements.map(directiveSource).join('\n')}
    export const SPINE_DIRECTIVES = [${namesOf(elements)}];`;
  return bundleSource('angular.js', source, ['@angular/core', './elements.js']);
}

function directiveDeclaration(element) {
  const { name: className, tagName, description } = element;
  const type = componentName(className);
  const inputs = inputsOf(element);
  const field = (input) => {
    // A template gives a bare attribute as empty text.
    const bare = input.bare || /\bboolean\b/.test(input.type?.text) ? " | ''" : '';
    const comment = input.description?.replaceAll(/\s+/g, ' ') ?? '';
    return `  /** ${comment} */ ${input.name}: elements.${className}Props['${input.name}']${bare};`;
  };
  const aliases = Object.fromEntries(inputs.map(({ name }) => [name, { alias: name, required: false }]));
  return `/** ${description} */
export declare class ${type} {
${inputs.map(field).join('\n')}
  static ɵfac: core.ɵɵFactoryDeclaration<${type}, never>;
  static ɵdir: core.ɵɵDirectiveDeclaration<${type}, '${tagName}', never, ${JSON.stringify(aliases)}, {}, never, never, true, never>;
}`;
}

export function angularDeclarations(elements) {
  return `import * as core from '@angular/core';
import type * as elements from './elements.js';

${elements.map(directiveDeclaration).join('\n\n')}

/** Every directive, for a component's \`imports\`. */
export declare const SPINE_DIRECTIVES: readonly [${namesOf(elements)
    .map((name) => `typeof ${name}`)
    .join(', ')}];
`;
}
