/**
 * Skeletons for tests. `art/spine/index.js` explains descriptions; their regions are the palette's colours.
 *
 * The standard rig, `RIG`, is 100 x 100 about its origin. Positions here are as drawn, with y DOWN
 * (descriptions themselves are y up, as in the editor).
 *
 *   Slot, back to front  Bone    Centre   Size   Colour
 *   body                 body    0, 0     40x40  red; cyan in skin `cool`, magenta in skin `warm`
 *   head                 head    0, -40   20x20  green; yellow as attachment `blink`
 *   foot                 foot    -40, 40  20x20  blue
 *   hand                 hand    40, 40   20x20  white
 *   hat                  head    0, -40          empty, to hang things on
 *   badge                body    0, 0            a point attachment, to hang things on
 *   marker               target  40, -40  20x20  black; nothing animates `target`, so it is there to drive
 *
 * `head` is a child of `body`; the other bones are children of `root`. All keys are linear.
 *
 *   Animation  Seconds  Does
 *   idle       1        loop: `body` goes 20 right at 0.5 s and comes back
 *   walk       1        loop: `foot` goes 40 right at 0.5 s and comes back; event `step` at 0.25 s
 *                       (int 1, float 0.5, string `left`) and at 0.75 s (int 2, float 0.5, string `right`)
 *   jump       0.5      one-shot: `body` goes 50 up and stays; event `land` (audio `land.wav`) at 0.4 s
 *   wave       1        overlay: only `hand`, which goes 40 up at 0.5 s and comes back
 *   turn       1        `body` turns 90 degrees clockwise, taking `head` to 40, 0
 *   blink      1        `head` is yellow, and `badge` has no attachment, from 0.5 s
 *   fade       1        the alpha of `body` and `hat` goes to 0
 *   shuffle    1        `hat` is drawn first and `body` last, from 0.5 s
 */
import { atlasText, point, region, skeletonJson } from '../../art/spine/index.js';
import { USUAL_MINOR } from './engines.js';
import { publish } from './publish.js';

export * from '../../art/spine/index.js';
export { publish };

const PALETTE = {
  red: '#f00',
  green: '#0f0',
  blue: '#00f',
  yellow: '#ff0',
  cyan: '#0ff',
  magenta: '#f0f',
  white: '#fff',
  black: '#000',
};
const CELL = 32;
/** Each region is the middle of its cell, so that filtering never reaches a neighbour. */
const MARGIN = 8;

/** The palette's one page, 256 x 32. */
export function paletteCanvas() {
  const colors = Object.values(PALETTE);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: CELL * colors.length,
    height: CELL,
  });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  colors.forEach((color, index) => {
    context.fillStyle = color;
    context.fillRect(index * CELL, 0, CELL, CELL);
  });
  return canvas;
}

/** An atlas with a 16 x 16 region for each colour that `colorAt` names. */
export function paletteAtlas(minor, page = 'palette.png') {
  const size = CELL - 2 * MARGIN;
  const regions = Object.keys(PALETTE).map((name, index) => ({
    name,
    x: index * CELL + MARGIN,
    y: MARGIN,
    width: size,
    height: size,
  }));
  return atlasText([{ name: page, width: CELL * regions.length, height: CELL, regions }], minor);
}

// prettier-ignore
export const RIG = {
  bones: {
    body: {},
    head: { parent: 'body', y: 40 },
    foot: { x: -40, y: -40 },
    hand: { x: 40, y: -40 },
    target: { x: 40, y: 40 },
  },
  slots: {
    body: region('red', 40),
    head: { attachments: { head: region('green', 20), blink: region('yellow', 20) } },
    foot: region('blue', 20),
    hand: region('white', 20),
    hat: 'head',
    badge: { bone: 'body', attachment: point() },
    marker: { bone: 'target', attachment: region('black', 20) },
  },
  skins: { cool: { body: region('cyan', 40) }, warm: { body: region('magenta', 40) } },
  events: { step: { int: 1, float: 0.5, string: 'left' }, land: { audio: 'land.wav' } },
  animations: {
    idle: { bones: { body: { translate: [[0, 0, 0], [0.5, 20, 0], [1, 0, 0]] } } },
    walk: {
      bones: { foot: { translate: [[0, 0, 0], [0.5, 40, 0], [1, 0, 0]] } },
      events: [[0.25, 'step'], [0.75, 'step', { int: 2, string: 'right' }]],
    },
    jump: { bones: { body: { translate: [[0, 0, 0], [0.5, 0, 50]] } }, events: [[0.4, 'land']] },
    wave: { bones: { hand: { translate: [[0, 0, 0], [0.5, 0, 40], [1, 0, 0]] } } },
    turn: { bones: { body: { rotate: [[0, 0], [1, -90]] } } },
    blink: {
      slots: { head: { attachment: [[0, 'head'], [0.5, 'blink']] }, badge: { attachment: [[0.5, null]] } },
      duration: 1,
    },
    fade: { slots: { body: { alpha: [[0, 1], [1, 0]] }, hat: { alpha: [[0, 1], [1, 0]] } } },
    shuffle: { drawOrder: [[0, {}], [0.5, { body: 6, hat: -4 }], [1, { body: 6, hat: -4 }]] },
  },
};

const paletteTextures = new WeakMap();

function paletteTexture({ display }) {
  if (!paletteTextures.has(display)) paletteTextures.set(display, display.createTexture(paletteCanvas()));
  return paletteTextures.get(display);
}

/** A `SkeletonSource` for an engine, which is also an entry of a layout's data array. */
export function sourceOf(engine, description = RIG, { minor = USUAL_MINOR[engine.pixi], name = 'rig' } = {}) {
  return {
    name,
    skeleton: skeletonJson(description, minor),
    atlasText: paletteAtlas(minor),
    textures: { 'palette.png': paletteTexture(engine) },
  };
}

/** A layout's data array, from descriptions by id. */
export function sourcesOf(engine, descriptions, { minor } = {}) {
  return Object.entries(descriptions).map(([name, description]) =>
    sourceOf(engine, description, { minor, name }),
  );
}

/** `<name>.json`, `<name>.atlas` and `<name>.png` for each description, to `publish`. Names may have folders. */
export function exportFiles(descriptions, minor = '4.2') {
  return Object.fromEntries(
    Object.entries(descriptions).flatMap(([name, description]) => [
      [`${name}.json`, skeletonJson(description, minor)],
      [`${name}.atlas`, paletteAtlas(minor, `${name.split('/').at(-1)}.png`)],
      [`${name}.png`, paletteCanvas()],
    ]),
  );
}

/** Publishes one export in a folder of its own, and gives the URL of its `rig.json`. */
export async function rigUrl(minor = '4.2', description = RIG) {
  return (await publish(exportFiles({ rig: description }, minor))).url('rig.json');
}
