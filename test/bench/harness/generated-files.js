import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { CORPUS } from '../../runner/corpus.js';
import { LOOP, REEL } from '../scenes/crowd.js';

const range = (length) => [...Array(length).keys()];
const spineboyFile = (name) => readFileSync(join(CORPUS, 'spine/4.2/spineboy', name));

function pngOf(width, height, shapes) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes.join('')}</svg>`;
  return new Resvg(svg).render().asPng();
}

const disc = (x, y, radius, hue) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="hsl(${hue},80%,50%)"/>`;

/** Eight cells of 16 x 16, each a disc of its own colour. */
const spriteSheet = () =>
  pngOf(
    128,
    16,
    range(8).map((cell) => disc(cell * 16 + 8, 8, 7, cell * 45)),
  );

function skeleton({ bones = [], slots = [], attachments = {}, keys = {} }) {
  return JSON.stringify({
    skeleton: { spine: '4.2.43' },
    bones: [{ name: 'root' }, ...bones],
    slots,
    skins: [{ name: 'default', attachments }],
    animations: { [LOOP]: { bones: keys } },
  });
}

/** A skeleton of one image, which turns. */
const oneImage = (size) =>
  skeleton({
    slots: [{ name: 'art', bone: 'root', attachment: 'art0' }],
    attachments: { art: { art0: { width: size, height: size } } },
    keys: { root: { rotate: [{ value: 0 }, { time: 1, value: 90 }] } },
  });

function cabinet() {
  const names = range(REEL.count).map((at) => `spine_reel_${at}`);
  return skeleton({
    bones: names.map((name, at) => ({ name, parent: 'root', x: (at - (REEL.count - 1) / 2) * 70 })),
    slots: names.map((name) => ({ name, bone: name })),
  });
}

/** A strip of symbols that scrolls behind a window. */
function reel(scale, isClipped) {
  const { symbols, pitch, width, height } = REEL;
  const names = range(symbols).map((at) => `spine_symbol_${at}`);
  const bones = names.map((name, at) => ({
    name,
    parent: 'strip',
    y: (at - symbols / 2) * pitch,
    scaleX: scale,
    scaleY: scale,
  }));
  const vertices = [-1, -1, 1, -1, 1, 1, -1, 1].map((sign, at) => (sign * (at % 2 ? height : width)) / 2);
  const window = { type: 'clipping', end: names.at(-1), vertexCount: 4, vertices };
  return skeleton({
    bones: [{ name: 'strip', parent: 'root' }, ...bones],
    slots: [
      { name: 'window', bone: 'root', attachment: isClipped ? 'window' : undefined },
      ...names.map((name) => ({ name, bone: name })),
    ],
    attachments: { window: { window } },
    keys: { strip: { translate: [{ y: pitch }, { time: 0.5, y: 0 }] } },
  });
}

function runningSpineboy() {
  const json = JSON.parse(spineboyFile('spineboy-pro.json'));
  return JSON.stringify({ ...json, animations: { [LOOP]: json.animations.run } });
}

function machine(folder, scale, symbolFiles) {
  const files = {
    'root.json': cabinet,
    'reel.json': () => reel(scale, true),
    'unclipped-reel.json': () => reel(scale, false),
    ...symbolFiles,
  };
  return Object.entries(files).map(([name, make]) => [`/machine/${folder}/${name}`, make]);
}

/** A page of 4,096 x 2,048 that is full of regions. */
const LARGE_CELLS = range(128).map((at) => ({ at, x: (at % 16) * 256, y: (at >> 4) * 256 }));
const largeAtlas = () =>
  `page.png\nsize:4096,2048\nfilter:Linear,Linear\n${LARGE_CELLS.map(({ at, x, y }) => `art${at}\nbounds:${x},${y},254,254\n`).join('')}`;

/** By path, the function that makes each file that the scenes load and no folder has. */
export const GENERATED = new Map([
  ['/sheet.png', spriteSheet],
  ...machine('spineboy', 0.025, {
    'symbol.json': runningSpineboy,
    'symbol.atlas': () => spineboyFile('spineboy.atlas'),
    'spineboy.png': () => spineboyFile('spineboy.png'),
  }),
  ...machine('image', 1, {
    'symbol.json': () => oneImage(16),
    'symbol.atlas': () => 'sheet.png\nsize:128,16\nfilter:Linear,Linear\nart0\nbounds:0,0,16,16\n',
    'sheet.png': spriteSheet,
  }),
  ['/large/art.json', () => oneImage(32)],
  ['/large/art.atlas', largeAtlas],
  [
    '/large/page.png',
    () =>
      pngOf(
        4096,
        2048,
        LARGE_CELLS.map(({ at, x, y }) => disc(x + 127, y + 127, 120, at * 45)),
      ),
  ],
]);
