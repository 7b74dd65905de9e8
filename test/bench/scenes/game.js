// What the two sides of a game scene have in common.
import { SHEET, TINY, places, spineboy } from './crowd.js';

/** The art of each kind of game object, and its scale. */
export const KINDS = {
  sprite: { url: SHEET.url, scale: SHEET.scale / 4 },
  image: { skeleton: '/machine/image/symbol.json', atlas: '/machine/image/symbol.atlas', scale: 0.5 },
  spineboy: { ...spineboy(), animation: 'run', scale: TINY },
};

/** Where the objects go. Each of the first `testers` stands just beside one of the others, so that those two touch. */
export function homesOf({ count, testers = 0 }) {
  const homes = places({ count });
  return homes.map((home, index) =>
    index < testers ? { ...homes.at(-1 - index), x: homes.at(-1 - index).x + 2 } : home,
  );
}

/** Each object that a frame makes lives for this many frames. */
export const LIFETIME = 10;

/** Tweens run longer than any benchmark. */
export const TWEEN = { seconds: 60, distance: 50 };
