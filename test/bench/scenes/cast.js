// What the scenes of characters have in common.
import { TINY, spineboy } from './crowd.js';

const example = (name, file, atlas = name) => ({
  skeleton: `/corpus/spine/4.2/${name}/${file}.skel`,
  atlas: `/corpus/spine/4.2/${name}/${atlas}.atlas`,
});

const CASTS = {
  spineboy: { files: spineboy(), animation: 'run' },
  outfits: { files: example('mix-and-match', 'mix-and-match-pro'), animation: 'walk' },
  raptor: { files: example('raptor', 'raptor-pro'), animation: 'walk' },
  physics: { files: example('cloud-pot', 'cloud-pot'), animation: 'playing-in-the-rain' },
};

export const castOf = ({ cast = 'spineboy' }) => ({ ...CASTS[cast], scale: TINY });

const WARDROBE = [
  ['hair/blue', 'hair/brown', 'hair/pink', 'hair/short-red', 'hair/long-blue-with-scarf'],
  ['clothes/dress-blue', 'clothes/dress-green', 'clothes/hoodie-blue-and-scarf', 'clothes/hoodie-orange'],
  ['legs/boots-pink', 'legs/boots-red', 'legs/pants-green', 'legs/pants-jeans'],
  ['eyes/eyes-blue', 'eyes/green', 'eyes/violet', 'eyes/yellow'],
];

/** The skins of the character at an index. No two of the first 320 are dressed alike. */
export function outfitOf(index) {
  let rest = index;
  const pick = (choices) => choices[rest % choices.length];
  return [
    'skin-base',
    ...WARDROBE.map((choices) => [pick(choices), (rest = Math.floor(rest / choices.length))][0]),
  ];
}

/** How far from walking to running the character at an index is in the present frame, from 0 to 1. */
export const paceOf = (index) => 0.5 + 0.4 * Math.sin(window.frameNumber / 30 + index);

/** Where the character at an index aims in the present frame, in its own units with y down. */
export const aimOf = (index) => ({ x: 400, y: -400 + 200 * Math.sin(window.frameNumber / 20 + index) });

export const FADE_SECONDS = 0.25;

/** What the character at an index turns to in the present frame, if anything. Each turns twice a second. */
export function turnOf(index) {
  const turns = (window.frameNumber + index) / 30;
  return Number.isInteger(turns) && (turns % 2 ? 'walk' : 'run');
}

export const tintOf = (index) => 0x404040 + ((index * 0x9e3779) & 0xbfbfbf);
