import { choicesOf } from './elements.js';

const isFlag = ({ type }) => type.text === 'boolean';

/** https://github.com/microsoft/vscode-html-languageservice/blob/main/docs/customData.md */
export function vsCodeData(elements) {
  const markdown = (value) => ({ kind: 'markdown', value });
  return {
    version: 1.1,
    tags: elements.map(({ tagName, description, attributes }) => ({
      name: tagName,
      description: markdown(description),
      attributes: attributes.map((attribute) => ({
        name: attribute.name,
        description: markdown(attribute.description),
        // The set named `v` stands for "takes no value".
        ...(isFlag(attribute)
          ? { valueSet: 'v' }
          : { values: choicesOf(attribute).map((name) => ({ name })) }),
      })),
    })),
  };
}

function webTypesValue(attribute) {
  if (isFlag(attribute)) return { kind: 'plain', type: 'boolean' };
  const choices = choicesOf(attribute).map((choice) => `'${choice}'`);
  return { kind: 'plain', type: choices.length ? choices : 'string' };
}

/** For JetBrains' editors, which find it through `web-types` in package.json. */
export function webTypes(elements, { name, version }) {
  const described = ({ name, description }) => ({ name, description });
  const typed = (item) => ({ ...described(item), type: item.type?.text });
  return {
    $schema: 'https://json.schemastore.org/web-types',
    name,
    version,
    'js-types-syntax': 'typescript',
    'description-markup': 'markdown',
    contributions: {
      html: {
        elements: elements.map(({ tagName, description, attributes, properties, events, slots }) => ({
          name: tagName,
          description,
          attributes: attributes.map((item) => ({ ...described(item), value: webTypesValue(item) })),
          slots: slots.map(described),
          js: { properties: properties.map(typed), events: events.map(typed) },
        })),
      },
    },
  };
}
