// Stands in for the benchmark's `crowd.js` as the scenes are bundled, and gives them the demo's art.
import { SHEET as SMALL_SHEET } from '../../test/bench/scenes/crowd.js';

export * from '../../test/bench/scenes/crowd.js';

const urlOf = (path) => new URL(`../assets/${path}`, location.href).href;
const CELL = 128;

export const SHEET = {
  ...SMALL_SHEET,
  url: urlOf('game/walker.png'),
  cell: CELL,
  scale: (SMALL_SHEET.scale * SMALL_SHEET.cell) / CELL,
};

export const spineboy = () => ({
  skeleton: urlOf('hero/4.2/hero.json'),
  atlas: urlOf('hero/4.2/hero.atlas'),
});
