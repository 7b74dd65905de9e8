// What the two sides of a game scene have in common.
import { SHEET, TINY, spineboy } from './crowd.js';

/** The art of each kind of game object, and its scale. */
export const KINDS = {
  sprite: { url: SHEET.url, scale: SHEET.scale / 4 },
  image: { skeleton: '/machine/image/symbol.json', atlas: '/machine/image/symbol.atlas', scale: 0.5 },
  spineboy: { ...spineboy(), animation: 'run', scale: TINY },
};

/** Each object that a frame makes lives for this many frames. */
export const LIFETIME = 10;

/** Tweens run longer than any benchmark. */
export const TWEEN = { seconds: 60, distance: 50 };
