/**
 * A small project, 200 x 200 about its origin. Positions are in a stage's pixels, from its top left.
 *
 *   100, 100  `body`, red; cyan in skin `cool`. Empty slot `hat` on the same bone, drawn under it
 *   40, 40    `cell_1`, green; magenta in skin `warm`, cyan in skin `cool`. `cell_2` is at 160, 40
 *   40, 160   button `go`, a blue slot
 *   160, 160  button `buy`, a bone that holds `face`, which is yellow and holds the text `caption`
 *   100, 40   text `score`
 *   100, 160  emitter `dust`
 */
import { afterTest, picture, stageOf } from '../../support/elements.js';
import { USUAL_MINOR } from '../../support/engines.js';
import { exportFiles, point, publish, region } from '../../support/fixtures.js';
import { colorAt } from '../../support/pixels.js';

// prettier-ignore
const glide = (bone, x, y, more) => ({ bones: { [bone]: { translate: [[0, 0, 0], [1, x, y]] } }, ...more });
const hold = (bone, x, y) => ({ bones: { [bone]: { translate: [[0, x, y]] } } });

// prettier-ignore
export const SKELETONS = {
  root: {
    bounds: [-100, -100, 200, 200],
    bones: {
      body: {},
      flag: {},
      eye_followPointer: {},
      spine_cell_1: { x: -60, y: 60 },
      spine_cell_2: { x: 60, y: 60 },
      text_score: { y: 60 },
      particles_dust: { y: -60 },
      go: { x: -60, y: -60 },
      button_buy: { x: 60, y: -60 },
    },
    slots: {
      hat: 'body',
      body: region('red', 20),
      spine_cell_1: {},
      spine_cell_2: {},
      text_score: {},
      particles_dust: {},
      button_go: { bone: 'go', attachment: region('blue', 40) },
      spine_face: { bone: 'button_buy', attachment: point() },
    },
    skins: { cool: { body: region('cyan', 20) } },
    events: { ping: { int: 3, float: 0.5, string: 'hi' } },
    animations: {
      'state_right/slide': glide('body', 40, 0, { events: [[0.25, 'ping'], [0.75, 'ping']] }),
      'state_raised/lift': hold('go', 0, 40),
      'state_shut/hide': { slots: { spine_face: { attachment: [[0, null]] } } },
      'state_landscape/wide': hold('flag', 10, 0),
      'state_portrait/tall': hold('flag', -10, 0),
      'event_hum/sound': { events: [[0, 'hum_loop']] },
      'event_drop/fall': glide('body', 0, -40),
    },
  },
  cell: {
    bones: { tile: {} },
    slots: { tile: region('green', 20), pin: 'tile' },
    skins: { warm: { tile: region('magenta', 20) }, cool: { tile: region('cyan', 20) } },
    animations: { drift_loop: glide('tile', 20, 0), sink: glide('tile', 0, -20) },
  },
  face: { slots: { plate: region('yellow', 40), text_caption: {} } },
};

export const TEXTS = {
  score: { type: 'text', value: '0', fontSize: 12 },
  face: { caption: { value: 'Buy now', fontSize: 6 } },
};

/** A spray that stays where it is, of one image. */
export const dust = (image) => ({
  dust: { textures: [image], autoplay: true, config: { lifetime: { min: 9, max: 9 }, frequency: 0.1 } },
});

export function square(color) {
  const canvas = new OffscreenCanvas(8, 8);
  Object.assign(canvas.getContext('2d'), { fillStyle: color }).fillRect(0, 0, 8, 8);
  return canvas;
}

export function projectFiles(minor = '4.2', skeletons = {}) {
  return { ...exportFiles({ ...SKELETONS, ...skeletons }, minor), 'texts.json': TEXTS };
}

const folders = new Map();

/** The project as it is, for tests that leave its files alone. */
export function sharedFolder(minor) {
  if (!folders.has(minor)) folders.set(minor, publish(projectFiles(minor)));
  return folders.get(minor);
}

export async function openScene({
  major = 8,
  attributes = '',
  children = '',
  beside = '',
  folder,
  src,
} = {}) {
  folder ??= await sharedFolder(USUAL_MINOR[major]);
  const markup = `<spine-layout src="${folder.url(src ?? 'root.json')}" ${attributes}>${children}</spine-layout>`;
  const stage = await stageOf(markup + beside, `pixi="${major}"`);
  const layout = stage.firstElementChild;
  stage.advance(0);
  return { stage, layout, folder };
}

export async function colorsAt(stage, ...points) {
  const pixels = await picture(stage);
  return points.map(([x, y]) => colorAt(pixels, x, y));
}

export function placeOf(layout, bone, spineId) {
  const { x, y } = layout.bonePosition(bone, spineId);
  return [Math.round(x) + 0, Math.round(y) + 0];
}

/** Returns what takes the names of the `spine-event`s since it was last called. */
export function listen(layout) {
  const names = [];
  const listener = ({ detail }) => names.push(detail.name);
  layout.addEventListener('spine-event', listener);
  afterTest(() => layout.removeEventListener('spine-event', listener));
  return () => names.splice(0);
}
