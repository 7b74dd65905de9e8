import { byId } from '../../dom.js';
import { readChoices } from '../choices.js';
import { encodePath, folderOf } from '../files/paths.js';
import { onResize } from './fields.js';

const SCRIPT = 'node_modules/spine-stage/dist/elements.js';
/** These may hold a path, or several with commas between. */
const PATHS = ['src', 'atlas', 'image', 'poster', 'texts', 'particles', 'fonts', 'sounds'];
const LINE_WIDTH = 48;
const COPIED_MS = 1500;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '"': '&quot;' };

const escaped = (text) => text.replace(/[&<"]/g, (character) => ENTITIES[character]);
const isPath = (name, value) => PATHS.includes(name) && /^(?![\w-]+:)[^{/]/.test(value);

/** The way from a folder to a file, where each is a list of names from one folder above them. */
function wayFrom(folder, file) {
  let shared = 0;
  while (shared < folder.length && shared < file.length - 1 && folder[shared] === file[shared]) shared++;
  return '../'.repeat(folder.length - shared) + file.slice(shared).join('/');
}

function tagOf(tag, attributes, content) {
  const parts = Object.entries(attributes).map(([name, value]) =>
    value ? `${name}="${escaped(value)}"` : name,
  );
  const line = [tag, ...parts].join(' ');
  const opening = line.length > LINE_WIDTH ? `${[tag, ...parts].join('\n  ')}\n` : line;
  return `<${opening}>${content}</${tag}>`;
}

/** The box decides the framing, and a layout's orientation. A hidden element has none, and gets the one that it would have. */
function boxOf(element, { width, height }) {
  const { clientWidth, clientHeight } = element.clientWidth ? element : byId('frame');
  const isSized = !element.clientWidth && (width || height);
  return isSized ? {} : { width: String(clientWidth), height: String(clientHeight) };
}

async function copy({ target: button }) {
  try {
    await navigator.clipboard.writeText(byId('markup').textContent);
    button.textContent = 'Copied';
  } catch {
    getSelection().selectAllChildren(byId('markup'));
    button.textContent = 'Press Ctrl+C';
  }
  setTimeout(() => (button.textContent = 'Copy as HTML'), COPIED_MS);
}

/** The element as it now stands, as HTML for a page in any folder on the way to its file. */
export class Markup {
  #played;
  #timeOf;
  /** The names of the folders from the one with the package down to the one that the scene's paths start at. */
  #trail;
  /** The same, on down to the scene's own. */
  #places;

  constructor(played, signal, timeOf) {
    const { folder, src } = played.scene;
    const trail = folder.trail ?? [folder.name];
    const names = [...trail, ...folderOf(src).split('/').slice(0, -1)];
    this.#played = played;
    this.#timeOf = timeOf;
    this.#trail = trail.map(encodePath);
    this.#places = names.map(encodePath);
    const options = names.map((_, depth) => new Option(`${names.slice(0, depth + 1).join('/')}/`));
    byId('place').replaceChildren(...options);
    Object.assign(byId('place'), { selectedIndex: trail.length - 1, onchange: () => this.show() });
    byId('copy').onclick = copy;
    byId('needs').textContent = folder.trail
      ? `Serve ${trail[0]}/ over HTTP: the package is installed there.`
      : `Install spine-stage in ${trail[0]}/ with npm, and serve that folder over HTTP.`;
    onResize(played.element, signal, () => this.show());
  }

  show() {
    const { element } = this.#played;
    const page = this.#places.slice(0, byId('place').selectedIndex + 1);
    const fromPage = (path) => wayFrom(page, [...this.#trail, ...path.trim().split('/')]);
    const { attributes: chosen, texts } = readChoices(element);
    const { src, atlas } = element;
    const attributes = { src, ...(atlas && { atlas }), ...chosen, ...boxOf(element, chosen) };
    const time = element.paused && this.#timeOf();
    // A layout has no `time` to be paused at.
    if (element.localName === 'spine-layout') delete attributes.paused;
    // Rounded up, or the start of a sprite's frame would fall in the frame before.
    else if (time) attributes.time = String(Math.ceil(time * 1e5 - 1e-6) / 1e5);
    for (const [name, value] of Object.entries(attributes)) {
      if (isPath(name, value)) attributes[name] = value.split(',').map(fromPage).join(', ');
    }

    const children = Object.entries(texts).map(
      ([name, text]) => `\n  ${tagOf('spine-text', { name }, escaped(text))}`,
    );
    const script = escaped(wayFrom(page, [this.#trail[0], ...SCRIPT.split('/')]));
    byId('markup').textContent =
      `<script type="module" src="${script}"></script>\n\n` +
      tagOf(element.localName, attributes, children.length ? `${children.join('')}\n` : '');
  }
}
