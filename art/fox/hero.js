import { Atlas, spineExport } from '../drawing/atlas.js';
import { times } from '../drawing/svg.js';
import { mesh } from '../spine/index.js';
import { headCoat, headRig } from './head.js';
import { animations } from './hero-animations.js';
import * as parts from './parts.js';

const TURN = 12;
const TAIL_BONES = ['tail1', 'tail2', 'tail3'];

/** Turns a region into a ribbon along x that bends with a chain of bones. */
export function ribbon({ path, x, y, width, height }, chain) {
  const columns = chain.length * 2 + 1;
  const edge = (side) =>
    times(columns, (column) => [x + (column / (columns - 1) - 0.5) * width, y + (side * height) / 2]);
  const shares = times(columns, (column) => {
    const [before, after] = [
      chain[Math.max(0, (column - 1) >> 1)],
      chain[Math.min(chain.length - 1, column >> 1)],
    ];
    return before === after ? { [before]: 1 } : { [before]: 0.5, [after]: 0.5 };
  });
  const above = (column) => columns * 2 - 1 - column;
  const quad = (column) => [column, column + 1, above(column + 1), column, above(column + 1), above(column)];
  return mesh(path, [...edge(-1), ...edge(1).reverse()], {
    triangles: times(columns - 1, quad).flat(),
    weights: [...shares, ...shares.toReversed()],
  });
}

export const BODY_BONES = {
  hero: {},
  hip: { parent: 'hero', y: 58 },
  'leg-near': { parent: 'hip', x: -19 },
  'leg-far': { parent: 'hip', x: 19 },
  tail1: { parent: 'hip', x: -30, y: 8, rotation: 162, length: 52 },
  tail2: { parent: 'tail1', x: 52, length: 52 },
  tail3: { parent: 'tail2', x: 52, length: 52 },
  body: { parent: 'hip' },
  'arm-near': { parent: 'body', x: -30, y: 62, rotation: -108, length: 50 },
  'arm-far': { parent: 'body', x: 30, y: 62, rotation: -64, length: 50 },
  hand: { parent: 'arm-far', x: 50 },
  scarf: { parent: 'body', y: 84 },
  'scarf-end': { parent: 'scarf', x: -32, y: -4, rotation: 212 },
};

export function bodyCoat(draw, coat) {
  const [arm, leg] = [draw('arm', parts.arm(coat)), draw('leg', parts.leg(coat))];
  return {
    tail1: ribbon(draw('tail', parts.tail(coat)), TAIL_BONES),
    'scarf-end': draw('scarf-end', parts.scarfEnd(coat)),
    'arm-far': arm,
    'leg-far': leg,
    'leg-near': leg,
    body: draw('body', parts.body(coat)),
    'arm-near': arm,
    scarf: draw('scarf', parts.scarf(coat)),
  };
}

/** The mascot. Its eyes follow the bone `look`; `hand` and `hat` are empty slots to hang things on. */
export function heroRig(atlas) {
  const drawIn = (skin) => (name, drawing) => atlas.draw(`${skin}/${name}`, drawing);
  const skin = (name) => ({
    ...bodyCoat(drawIn(name), parts.COATS[name]),
    ...headCoat(drawIn(name), parts.COATS[name], TURN),
  });
  const head = headRig(drawIn('default'), { turn: TURN, target: 'look' });

  return {
    bones: {
      shadow: {},
      look: { x: 260, y: 200 },
      ...BODY_BONES,
      head: { parent: 'body', x: 2, y: 90 },
      hat: { parent: 'head', y: 138 },
      ...head.bones,
    },
    slots: {
      shadow: atlas.draw('shadow', parts.shadow(150)),
      ...bodyCoat(drawIn('default'), parts.COATS.default),
      ...head.slots,
      hat: {},
      hand: {},
    },
    skins: { arctic: skin('arctic'), midnight: skin('midnight') },
    ik: { ...head.ik, aim: { bones: ['arm-far'], target: 'look', mix: 0 } },
    animations,
  };
}

export function hero() {
  const atlas = new Atlas(1.5);
  return spineExport('hero', atlas, heroRig(atlas));
}
