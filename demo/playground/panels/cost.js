import { byId, create } from '../../dom.js';
import { readChoices } from '../choices.js';
import { isImage } from '../files/paths.js';
import { verticesOf } from '../rig-facts.js';
import { withBackstage } from '../scene-element.js';
import { ratedCosts, sum } from './cost-rows.js';

/** Choices that follow each other faster than this are measured once. */
const REST_MS = 150;
/** How many moments of an animation are looked at. */
const SAMPLES = 8;
/** How long a layout is watched, at rest and after each of its first events. */
const [LAYOUT_SECONDS, LAYOUT_EVENTS] = [2, 8];
/** The height of the picture that is measured, in CSS pixels. */
const PICTURE_HEIGHT = 60;

async function measureFile(folder, path) {
  const blob = await folder.read(path);
  if (!isImage(path)) return { path, bytes: blob.size };
  const image = await createImageBitmap(blob);
  const { width, height } = image;
  image.close();
  return { path, bytes: blob.size, width, height };
}

function rowFor({ name, text, limit, share, advice }) {
  const bar = create('span', { className: 'bar', title: `High above ${limit}` });
  bar.style.setProperty('--share', `${50 * share}%`);
  const parts = [create('dt', {}, name), create('dd', {}, bar, create('b', {}, text))];
  if (!advice) return create('div', {}, ...parts);
  return create('div', { className: 'high' }, ...parts, create('dd', { className: 'advice' }, advice));
}

/** Plays a loaded element through, and gives its bones, and the most vertices and draw calls that it had. */
async function peaksOf(element) {
  const rigsOf = () => Array.from(element.actor.rigs(), ([, rig]) => rig);
  const events = element.layout?.animations.getEvents().slice(0, LAYOUT_EVENTS) ?? [];
  const seconds = element.layout ? LAYOUT_SECONDS : element.duration;
  let [vertices, drawCalls] = [element.localName === 'sprite-anim' ? 4 : 0, 0];
  // The first draw also prepares the textures, with draw calls that no later frame has.
  element.advance(0);
  for (const event of [undefined, ...events]) {
    if (event) element.playEvent(event);
    for (let sample = 0; sample < SAMPLES; sample++) {
      element.advance(event || sample ? seconds / SAMPLES : 0);
      vertices = Math.max(vertices, sum(rigsOf().map(verticesOf)));
      drawCalls = Math.max(drawCalls, element.stats.drawCalls);
    }
    // Lets the page draw a frame between events.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { vertices, drawCalls, bones: sum(rigsOf().map(({ info }) => info.bones.length)) };
}

/**
 * What a scene costs to download, to hold and to draw, with advice on each figure that is high. The element on show
 * keeps the pages of earlier skins, and draws nothing while it is paused or scrolled away, so a fresh copy is measured.
 */
export class Cost {
  #played;
  #signal;
  /** By path and stamp. */
  #files = new Map();
  #timer;
  /** The choices and files that the figures are for, or are being measured for. */
  #subject;

  constructor(played, signal) {
    this.#played = played;
    this.#signal = signal;
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
    byId('cost').replaceChildren();
  }

  show() {
    const { element, scene, files } = this.#played;
    const { attributes, texts } = readChoices(element);
    const stamps = files.map((path) => scene.folder.stamps.get(path));
    const subject = JSON.stringify([{ ...attributes, paused: '' }, texts, element.status, stamps]);
    if (subject === this.#subject) return;
    this.#subject = subject;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      // The viewer says why a scene does not load.
      const rows = element.status === 'ready' ? await this.#rows().catch(() => []) : [];
      if (subject === this.#subject && !this.#signal.aborted) byId('cost').replaceChildren(...rows);
    }, REST_MS);
  }

  async #rows() {
    const copy = this.#played.copy();
    const { element, scene } = copy;
    for (const name of ['hidden', 'time', 'debug']) element.removeAttribute(name);
    element.motion = 'always';
    // The shape of the box picks a layout's orientation.
    const { clientWidth, clientHeight } = this.#played.element;
    const size = {
      width: `${PICTURE_HEIGHT * (clientWidth / clientHeight || 1)}px`,
      height: `${PICTURE_HEIGHT}px`,
    };
    const peaks = await withBackstage(element, () => element.ready.then(() => peaksOf(element)), size);
    const files = (await Promise.all(copy.files.map((path) => this.#measure(scene.folder, path)))).filter(
      Boolean,
    );
    const figures = { ...peaks, files, pages: files.filter(({ width }) => width) };
    return ratedCosts(figures, scene.kind === 'layout').map(rowFor);
  }

  #measure(folder, path) {
    const key = `${path} ${folder.stamps.get(path)}`;
    if (!this.#files.has(key))
      this.#files.set(
        key,
        measureFile(folder, path).catch(() => undefined),
      );
    return this.#files.get(key);
  }
}
