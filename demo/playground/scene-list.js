import { byId, create } from '../dom.js';
import { folderOf, nameOf } from './files/paths.js';
import { keyOf } from './files/scenes.js';
import { Thumbnail } from './thumbnail.js';

/** For each folder. The search reaches the rest. */
const MAX_SHOWN = 300;

const kindOf = ({ kind, version }) => [kind, version?.match(/^\d+\.\d+/)].filter(Boolean).join(' ');
/** A scene of a zip that has several is listed as if the zip were a folder. */
const pathOf = ({ src, part }) => (part ? `${src}/${part}` : src);
const fold = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Every folder's scenes as cards, and the box that searches them. */
export class SceneList {
  #folders;
  #onPick;
  #cards = new Map();
  #current;

  constructor(folders, onPick) {
    this.#folders = folders;
    this.#onPick = onPick;
    byId('search').oninput = () => this.show();
    byId('search').onkeydown = ({ key }) => {
      if (key === 'Enter') byId('scenes').querySelector('button')?.click();
    };
  }

  show() {
    const words = fold(byId('search').value).split(/\s+/);
    const matches = (scene) => {
      const text = fold(`${scene.title ?? ''} ${pathOf(scene)} ${kindOf(scene)}`);
      return words.every((word) => text.includes(word));
    };
    const [before, focused] = [this.#cards, document.activeElement];
    this.#cards = new Map();
    const parts = this.#folders.flatMap(({ name, scenes }) => {
      const found = scenes.filter(matches);
      const cards = found.slice(0, MAX_SHOWN).map((scene) => this.#cardFor(scene, before));
      const heading = create('h2', {}, name, create('span', {}, found.length));
      const rest = found.length - cards.length;
      const more = rest ? [create('p', {}, `Search to find the other ${rest}.`)] : [];
      return cards.length ? [heading, ...cards, ...more] : [];
    });
    for (const [key, { thumbnail }] of before) if (!this.#cards.has(key)) thumbnail.drop();
    byId('scenes').replaceChildren(...(parts.length ? parts : [create('p', {}, 'No scene has that name.')]));
    if (byId('scenes').contains(focused)) focused.focus({ preventScroll: true });
  }

  /** Marks the scene that plays, and scrolls the list alone to it. */
  mark(key) {
    this.#current = key;
    for (const [each, { button }] of this.#cards) button.setAttribute('aria-current', each === key);
    const [list, card] = [byId('scenes'), this.#cards.get(key)?.button];
    const [outer, inner = outer] = [list.getBoundingClientRect(), card?.getBoundingClientRect()];
    const beyond = (start, end) =>
      Math.min(0, inner[start] - outer[start]) || Math.max(0, inner[end] - outer[end]);
    list.scrollBy(beyond('left', 'right'), beyond('top', 'bottom'));
  }

  #cardFor(scene, before) {
    const key = keyOf(scene);
    const card = before.get(key) ?? {
      button: create('button', { type: 'button', title: pathOf(scene), onclick: () => this.#onPick(key) }),
      thumbnail: new Thumbnail(),
    };
    const { button, thumbnail } = card;
    this.#cards.set(key, card);
    button.setAttribute('aria-current', key === this.#current);
    button.replaceChildren(
      thumbnail.node,
      create('b', {}, scene.title ?? nameOf(pathOf(scene))),
      create('small', { className: 'folder' }, create('bdi', {}, scene.title ? '' : folderOf(pathOf(scene)))),
      create('small', {}, kindOf(scene)),
    );
    thumbnail.show(scene);
    return button;
  }
}
