import { byId, create } from '../../dom.js';
import { readChoices } from '../choices.js';
import { isImage, nameOf } from '../files/paths.js';
import { verticesOf } from '../rig-facts.js';
import { withBackstage } from '../scene-element.js';

/** Choices that follow each other faster than this are measured once. */
const REST_MS = 150;
/** How many moments of an animation are looked at. */
const SAMPLES = 8;
/** How long a layout is watched, at rest and after each of its first events. */
const [LAYOUT_SECONDS, LAYOUT_EVENTS] = [2, 8];
/** The height of the picture that is measured, in CSS pixels. */
const PICTURE_HEIGHT = 60;
/** A layout is a whole screen, and may cost this many times as much as one character. */
const LAYOUT_ALLOWANCE = 4;
/** Every phone's GPU takes an image of this side. */
const SAFE_SIDE = 4096;
const BYTES_PER_PIXEL = 4;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const count = (number) => number.toLocaleString('en');
const bytesText = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
const largest = (files, size) => files.reduce((a, b) => (size(b) > size(a) ? b : a));
const sideOf = ({ width, height }) => Math.max(width, height);

function bytesAdvice({ files }) {
  const { path, bytes } = largest(files, (file) => file.bytes);
  const remedy = isImage(path)
    ? 'Save it as WebP, or pack it at a smaller scale.'
    : /\.json/i.test(path)
      ? 'Export it as binary, with “Animation clean up” ticked.'
      : 'See whether it can be smaller.';
  return `${nameOf(path)} is the largest, at ${bytesText(bytes)}. ${remedy}`;
}

/** Each figure, the most that one character should need, and what to do about more. */
const ROWS = [
  {
    name: 'Bytes',
    limit: 2e6,
    value: ({ files }) => sum(files.map(({ bytes }) => bytes)),
    text: bytesText,
    advice: bytesAdvice,
  },
  {
    name: 'Pages',
    limit: 4,
    value: ({ pages }) => pages.length,
    advice: () =>
      'Each is a request and a texture. Raise the packer’s maximum size to 2048, and strip whitespace.',
  },
  {
    name: 'GPU memory',
    limit: 64e6,
    value: ({ pages }) => BYTES_PER_PIXEL * sum(pages.map(({ width, height }) => width * height)),
    text: bytesText,
    advice: () =>
      'A pixel takes four bytes however small its file is. Packing at half the scale takes a quarter.',
  },
  {
    name: 'Longest side',
    limit: SAFE_SIDE,
    isFixed: true,
    value: ({ pages }) => Math.max(0, ...pages.map(sideOf)),
    text: (pixels) => `${count(pixels)} px`,
    advice: ({ pages }) =>
      `Some phones refuse ${nameOf(largest(pages, sideOf).path)}. Pack pages of ${SAFE_SIDE} or less.`,
  },
  {
    name: 'Bones',
    limit: 200,
    value: ({ bones }) => bones,
    advice: () =>
      'Each is posed in every frame. Delete unused ones, and put those of one outfit in its skin.',
  },
  {
    name: 'Vertices',
    limit: 3000,
    value: ({ vertices }) => vertices,
    advice: () => 'Each is moved in every frame. Simplify dense meshes, and prune their weights.',
  },
  {
    name: 'Draw calls',
    limit: 8,
    value: ({ drawCalls }) => drawCalls,
    advice: () =>
      'A change of page or blend mode between slots may cost one. Keep like slots together in the draw order.',
  },
];

async function measureFile(folder, path) {
  const blob = await folder.read(path);
  if (!isImage(path)) return { path, bytes: blob.size };
  const image = await createImageBitmap(blob);
  const { width, height } = image;
  image.close();
  return { path, bytes: blob.size, width, height };
}

function rowFor({ name, limit, isFixed, value, text = count, advice }, figures, allowance) {
  const [amount, high] = [value(figures), isFixed ? limit : limit * allowance];
  const bar = create('span', { className: 'bar', title: `High above ${text(high)}` });
  bar.style.setProperty('--share', `${(50 * amount) / high}%`);
  const parts = [create('dt', {}, name), create('dd', {}, bar, create('b', {}, text(amount)))];
  if (amount <= high) return create('div', {}, ...parts);
  return create(
    'div',
    { className: 'high' },
    ...parts,
    create('dd', { className: 'advice' }, advice(figures)),
  );
}

/** Plays a loaded element through, and gives its bones, and the most vertices and draw calls that it had. */
async function peaksOf(element) {
  const rigsOf = () => Array.from(element.actor.rigs(), ([, rig]) => rig);
  const events = element.layout?.animations.getEvents().slice(0, LAYOUT_EVENTS) ?? [];
  const seconds = element.layout ? LAYOUT_SECONDS : element.duration;
  let [vertices, drawCalls] = [element.localName === 'sprite-anim' ? 4 : 0, 0];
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
    const allowance = scene.kind === 'layout' ? LAYOUT_ALLOWANCE : 1;
    return ROWS.filter(({ value }) => value(figures)).map((row) => rowFor(row, figures, allowance));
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
