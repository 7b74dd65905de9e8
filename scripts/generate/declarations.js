import { eventsOf } from './elements.js';

const comment = ({ description }) => (description ? `/** ${description.replaceAll(/\s+/g, ' ')} */ ` : '');
const block = (head, lines) => `${head} {\n${lines.map((line) => `  ${line}`).join('\n')}\n}`;

function propsOf({ name: className, attributes, properties }) {
  const prop = (item, form, field) =>
    `${comment(item)}'${item.name}'?: ${form}<classes.${className}['${field}']>${item.bare ? ' | true' : ''};`;
  const renamed = attributes.filter(({ name, fieldName }) => name !== fieldName);
  return block(`export interface ${className}Props`, [
    ...properties.map((field) => prop(field, field.attribute ? 'ValueOrText' : 'Value', field.name)),
    ...renamed.map((attribute) => prop(attribute, 'AttributeValue', attribute.fieldName)),
  ]);
}

/** The types of `spine-stage/elements`: its exports, each tag's props, and the DOM's own maps. */
export function elementDeclarations(elements) {
  const byTag = (typeOf) => elements.map((element) => `'${element.tagName}': ${typeOf(element.name)};`);
  const event = (item) =>
    `${comment(item)}'${item.name}': CustomEvent<classes.EventDetails['${item.name}']>;`;
  return `import type * as classes from '../elements/classes.js';
import type { AttributeValue, Value, ValueOrText } from '../../../types/values.js';

export * from '../elements/index.js';

${elements.map(propsOf).join('\n\n')}

${block(
  'export interface SpinePropsMap',
  byTag((name) => `${name}Props`),
)}

/** The names that each tag has as attributes. */
${block(
  'export interface SpineAttributeMap',
  elements.map(
    ({ tagName, attributes }) => `'${tagName}': ${attributes.map(({ name }) => `'${name}'`).join(' | ')};`,
  ),
)}

${block(
  'export interface SpineElementMap',
  byTag((name) => `classes.${name}`),
)}

${block('export interface SpineEventMap', eventsOf(elements).map(event))}

declare global {
  interface HTMLElementTagNameMap extends SpineElementMap {}
  interface GlobalEventHandlersEventMap extends SpineEventMap {}
  interface MouseEvent extends Partial<classes.WorldPointer> {}
}
`;
}
