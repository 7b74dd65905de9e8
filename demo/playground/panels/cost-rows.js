// The figures of the playground's Cost panel, which `spine-stage check` prints too.
import { isImage, nameOf } from '../files/paths.js';

/** A layout is a whole screen, and may cost this many times as much as one character. */
const LAYOUT_ALLOWANCE = 4;
/** Every phone's GPU takes an image of this side. */
const SAFE_SIDE = 4096;
const BYTES_PER_PIXEL = 4;

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const count = (number) => number.toLocaleString('en');
export const bytesText = (bytes) =>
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

/** Each figure that is not 0, with the `limit` above which it is high, and then with `advice`. */
export function ratedCosts(figures, isLayout) {
  return ROWS.filter(({ value }) => value(figures)).map(
    ({ name, limit, isFixed, value, text = count, advice }) => {
      const [amount, high] = [value(figures), isFixed || !isLayout ? limit : limit * LAYOUT_ALLOWANCE];
      return {
        name,
        text: text(amount),
        limit: text(high),
        share: amount / high,
        advice: amount > high && advice(figures),
      };
    },
  );
}
