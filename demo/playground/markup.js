import { encodePath } from './folder.js';

const SCRIPT = '<script type="module" src="node_modules/spine-stage/dist/elements.js"></script>';
/** The playground's own doing. `paused` and `time` belong to the timeline. */
const UNCOPIED = ['style', 'class', 'slot', 'paused', 'time', 'tabindex', 'role'];
const LINE_WIDTH = 48;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '"': '&quot;' };

const escaped = (text) => text.replace(/[&<"]/g, (character) => ENTITIES[character]);

function markupOf(element, replacements = {}) {
  const attributes = [...element.attributes]
    .filter(({ name }) => !UNCOPIED.includes(name))
    .map(({ name, value }) => [name, replacements[name] ?? value])
    .map(([name, value]) => (value ? `${name}="${escaped(value)}"` : name));
  const children = [...element.children].map((child) => `\n  ${markupOf(child)}`);
  const content = children.length ? `${children.join('')}\n` : escaped(element.textContent);
  const line = [element.localName, ...attributes].join(' ');
  const opening = line.length > LINE_WIDTH ? `${[element.localName, ...attributes].join('\n  ')}\n` : line;
  return `<${opening}>${content}</${element.localName}>`;
}

/** The element as it now stands, for a page that lies in the scene's folder. */
export function htmlFor(element, { src, atlas }) {
  return `${SCRIPT}\n\n${markupOf(element, { src: encodePath(src), atlas: atlas && encodePath(atlas) })}`;
}
