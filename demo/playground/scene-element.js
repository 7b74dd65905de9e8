import '../../dist/elements.js';
import { create } from '../dom.js';
import { fitChoices, readChoices, sharpenIfSmall, writeAttribute, writeChoices } from './choices.js';
import { pathOf } from './files/folder.js';
import { encodePath } from './files/paths.js';

export const PROBLEM_EVENTS = ['spine-warning', 'spine-error'];

/** A scene's element, and the files that it has asked for. */
export class SceneElement {
  /** The stamp that each file had when the element asked for it. A miss counts too: the file may come. */
  #asked = new Map();

  /** Whether it still has to find the defaults that suit its files. */
  #isNew;

  constructor(scene, { attributes, texts } = {}) {
    const { folder, tag, src, part } = scene;
    const resolveUrl = (url) => {
      const path = pathOf(url);
      this.#asked.set(path, folder.stamps.get(path));
      return folder.resolve(url);
    };
    this.element = create(tag, { resolveUrl });
    this.element.setAttribute('src', encodePath(src) + (part ? `#${encodePath(part)}` : ''));
    this.#take(scene);
    this.#isNew = !attributes;
    writeChoices(this.element, { attributes: attributes ?? scene.attributes, texts });
  }

  /** The paths of the files that it is made of. */
  get files() {
    return [...this.#asked.keys()].filter((path) => path && this.scene.folder.locate(path));
  }

  /** The files that have changed for it, given its scene as the folder now has it. */
  changesIn({ folder, atlases = [] }) {
    const written = [...this.#asked].filter(([path, stamp]) => folder.stamps.get(path) !== stamp);
    const before = this.scene.atlases ?? [];
    const swapped = [...atlases, ...before].filter(
      (path) => atlases.includes(path) !== before.includes(path),
    );
    return [...new Set([...written.map(([path]) => path), ...swapped])];
  }

  /** Another with the same choices, which has loaded nothing yet. */
  copy(scene = this.scene) {
    return new SceneElement(scene, readChoices(this.element));
  }

  /** Suits its choices to what it has loaded, and gives those that fell back. */
  fit() {
    const { element, scene } = this;
    const fallbacks = fitChoices(element);
    const frame = this.#isNew && scene.kind === 'sheet' && element.measuredBounds;
    if (frame) sharpenIfSmall(element, [frame.width, frame.height]);
    this.#isNew &&= !frame;
    return fallbacks;
  }

  reload(scene) {
    this.#asked.clear();
    this.#take(scene);
    return this.element.reload();
  }

  #take(scene) {
    this.scene = scene;
    writeAttribute(this.element, 'atlas', scene.atlases?.map(encodePath).join(', '));
  }
}

/** Out of sight and out of earshot of the page. */
const backstage = create('div', { className: 'backstage', inert: true });
const backstageRoot = document.body.appendChild(backstage).attachShadow({ mode: 'closed' });
for (const type of [...PROBLEM_EVENTS, 'spine-sound']) {
  backstageRoot.addEventListener(type, (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
}

/** Has an element in the page, unseen and paused, for as long as `use` takes. */
export async function withBackstage(element, use, { width, height } = { width: '100%', height: '100%' }) {
  element.paused = true;
  Object.assign(element.style, { display: 'block', width, height, position: 'absolute' });
  backstageRoot.append(element);
  try {
    return await use();
  } finally {
    element.remove();
  }
}
