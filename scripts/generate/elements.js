import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../build/shared.js';

const isSettable = ({ kind, readonly }) => kind === 'field' && !readonly;

/** The classes of the manifest that have a tag, each with the lists that the generators read. */
export function readElements() {
  const { modules } = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));
  return modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => tagName)
    .map((element) => ({
      ...{ attributes: [], members: [], events: [], slots: [], cssParts: [] },
      ...element,
      properties: element.members?.filter(isSettable) ?? [],
    }));
}

/** The events of all the elements, once each. */
export function eventsOf(elements) {
  const events = elements.flatMap(({ events }) => events);
  return events.filter(({ name }, index) => events.findIndex((event) => event.name === name) === index);
}

/** The words or numbers that an attribute takes, where its type lists them all. */
export function choicesOf({ type }) {
  const options = type.text.split(' | ').filter((option) => !/^(null|undefined|'')$/.test(option));
  const areLiteral = options.every((option) => /^('[^']*'|\d+)$/.test(option));
  return areLiteral ? options.map((option) => option.replaceAll("'", '')) : [];
}

export const componentName = (className) => className.replace(/Element$/, '');

/** `fields` gives each property's attribute, if it has one, and `flags` are those that are off unless they are there. */
export function fieldsOf(properties) {
  return {
    fields: Object.fromEntries(properties.map(({ name, attribute }) => [name, attribute ?? ''])),
    flags: properties.filter((property) => property.default === 'false').map(({ name }) => name),
  };
}
