import { byId, create } from '../../dom.js';
import { isImage, nameOf } from '../files/paths.js';
import { verticesOf } from '../rig-facts.js';

const SAMPLE_MS = 250;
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

/** What a scene costs to download, to hold and to draw, with advice on each figure that is high. */
export class Cost {
  #played;
  #signal;
  /** By path and stamp. */
  #files = new Map();
  /** The most seen since the scene last changed. */
  #peaks;
  #shown;

  constructor(played, signal) {
    this.#played = played;
    this.#signal = signal;
    const timer = setInterval(() => this.#sample(), SAMPLE_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    byId('cost').replaceChildren();
  }

  show() {
    this.#peaks = undefined;
  }

  async #sample() {
    const { element, scene, files: paths } = this.#played;
    if (element.status !== 'ready') return this.#render([]);
    const rigs = Array.from(element.actor.rigs(), ([, rig]) => rig);
    const { vertices = 0, drawCalls = 0 } = this.#peaks ?? {};
    const peaks = (this.#peaks = {
      vertices: Math.max(vertices, scene.tag === 'sprite-anim' ? 4 : sum(rigs.map(verticesOf))),
      drawCalls: Math.max(drawCalls, element.stats.drawCalls),
    });
    const files = (await Promise.all(paths.map((path) => this.#measure(scene.folder, path)))).filter(Boolean);
    const bones = sum(rigs.map(({ info }) => info.bones.length));
    const figures = { ...peaks, files, bones, pages: files.filter(({ width }) => width) };
    return this.#render(
      ROWS.filter(({ value }) => value(figures)).map((row) =>
        rowFor(row, figures, element.layout ? LAYOUT_ALLOWANCE : 1),
      ),
    );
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

  /** Only on a change, so that its text can be selected. */
  #render(rows) {
    const text = rows.map(({ textContent }) => textContent).join();
    if (text !== this.#shown && !this.#signal.aborted) byId('cost').replaceChildren(...rows);
    this.#shown = text;
  }
}
