import '../../dist/elements.js';
import { create } from '../dom.js';
import { logEvents } from '../event-log.js';
import { attributeControls } from './attribute-controls.js';
import { contentControls } from './content-controls.js';
import { htmlFor } from './markup.js';
import { Timeline } from './timeline.js';
import { verdictOn } from './verdict.js';

const REPLAYED_EVENTS = ['spine-event', 'spine-sound', 'spine-complete'];

const byId = (id) => document.getElementById(id);
const frame = byId('frame');
const timeline = new Timeline(byId('timeline'));

function hushWhileSeeking(event) {
  if (!timeline.seeking) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

for (const type of REPLAYED_EVENTS) frame.addEventListener(type, hushWhileSeeking, true);
frame.addEventListener('spine-start', ({ detail }) => timeline.started(detail.animation));
logEvents(frame, byId('log'));

/** Plays one scene, and keeps the controls, the verdict and the markup in step with its element's attributes. */
export class Viewer {
  #element;
  #attributes;
  #content;
  #observer = new MutationObserver((changes) => this.#changed(changes));
  /** The stamp that each file had when the element asked for it. A miss counts too: the file may come. */
  #asked = new Map();

  constructor(folder, scene) {
    this.folder = folder;
    this.scene = scene;
    const { tag, src, atlas, attributes } = scene;
    const element = (this.#element = create(tag));
    if (folder.stamps.size) element.resolveUrl = (url) => this.#resolve(url);
    const urls = { src: folder.urlOf(src), ...(atlas && { atlas: folder.urlOf(atlas) }) };
    for (const entry of Object.entries({ ...urls, ...attributes })) element.setAttribute(...entry);

    this.#attributes = attributeControls(element);
    this.#observer.observe(element, {
      attributes: true,
      childList: true,
      characterData: true,
      subtree: true,
    });
    byId('attributes').replaceChildren(...this.#attributes.nodes);
    byId('log').replaceChildren();
    frame.replaceChildren(element);
    this.#show();
    this.#settle();
  }

  /** Takes the folder as it is after an export. Gives the changed files, if the scene is made of any. */
  async update(folder) {
    this.folder = folder;
    const changed = [...this.#asked].filter(([path, stamp]) => folder.stamps.get(path) !== stamp);
    // An export may begin by emptying the folder.
    if (!changed.length || !folder.stamps.has(this.scene.src)) return [];
    this.#asked.clear();
    this.#element.reload();
    await this.#settle();
    return changed.map(([path]) => path);
  }

  close() {
    this.#observer.disconnect();
    this.#element.remove();
  }

  #resolve(url) {
    const path = this.folder.pathOf(url);
    this.#asked.set(path, this.folder.stamps.get(path));
    return this.folder.resolve(url);
  }

  async #settle() {
    const element = this.#element;
    // A failure shows in the element's box and in the log.
    await element.ready.catch(() => undefined);
    if (!element.isConnected) return;
    this.#startPlaying();
    this.#show();
  }

  /** Something that moves says more than a setup pose. */
  #startPlaying() {
    const element = this.#element;
    const attribute = { 'spine-anim': 'animation', 'sprite-anim': 'clip' }[element.localName];
    if (!attribute || element.hasAttribute(attribute)) return;
    const names = element.animations ?? element.clipNames;
    const name = names.find((name) => /^(idle|walk|run)/i.test(name)) ?? names[0];
    if (name) element.setAttribute(attribute, name);
    // Beside other skins, the default one is often only the few parts that they share.
    const skin = element.skins?.find((name) => name !== 'default');
    if (skin && !element.hasAttribute('skin')) element.setAttribute('skin', skin);
  }

  #changed(changes) {
    if (changes.some(({ attributeName }) => ['pixi', 'pin', 'force-canvas'].includes(attributeName)))
      this.#settle();
    this.#sync();
  }

  #show() {
    const element = this.#element;
    const { what, why } = verdictOn(element);
    byId('verdict').replaceChildren(create('b', {}, what), ` ${why}`);
    timeline.follow(element);

    const { name, value } = document.activeElement;
    this.#content = contentControls(element);
    byId('content').replaceChildren(...this.#content.nodes);
    [...byId('content').querySelectorAll('[name]')]
      .find((input) => input.name === name && input.value === value)
      ?.focus();
    this.#sync();
  }

  #sync() {
    this.#attributes.sync();
    this.#content.sync();
    timeline.show();
    byId('markup').textContent = htmlFor(this.#element, this.scene);
  }
}
