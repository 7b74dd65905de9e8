import { sheetOfPacked } from '../../src/sprite/load-packed-sheet.ts';
import { readPackedFile } from '../../src/sprite/packed-file.ts';
import { SpriteSheet } from '../../src/sprite/sprite-sheet.ts';
import { paint } from '../ports/scenes.js';
import { colorAt } from '../support/pixels.js';

export const SEED = { seed: 20_261_225 };

export const CELL_COLORS = ['red', 'green', 'blue', 'yellow', 'cyan', 'magenta', 'white', 'black'];
const cssColor = (name) => (name === 'green' ? 'lime' : name);

/** Two rows of four unpadded cells, in the order of `CELL_COLORS`. */
export function colorGrid(cell = 8) {
  const fill = (color, index) => [cssColor(color), (index % 4) * cell, (index >> 2) * cell, cell, cell];
  return paint(4 * cell, 2 * cell, CELL_COLORS.map(fill));
}

/** Every colour in an area of a picture, as `colorAt` names them. */
export function colorsIn(pixels, { x, y, width, height }) {
  const colorOf = (_, index) => colorAt(pixels, x + (index % width), y + Math.floor(index / width));
  return [...new Set(Array.from({ length: width * height }, colorOf))];
}

/** A packer's entry for one cell of `colorGrid()`. */
export function packedCell(index, more) {
  return { frame: { x: (index % 4) * 8, y: (index >> 2) * 8, w: 8, h: 8 }, ...more };
}

/** Sheets with a size and no pixels, for tests that draw nothing. */
export function plainSheet(width, height) {
  return new SpriteSheet('https://example.test/hero.png', [{ image: { width, height }, resolution: 1 }]);
}

export function packedSheet(json, image = { width: 32, height: 16 }, name = 'hero.json') {
  const file = readPackedFile(`https://example.test/${name}`, json);
  const images = file.pages.map(() => image);
  return sheetOfPacked(file.url, [file], images);
}

/** The frames that an animation shows at each of `count` steps. */
export function framesOver(anim, count, seconds) {
  return Array.from({ length: count }, () => {
    const { frame } = anim;
    anim.advance(seconds);
    return frame;
  });
}

export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
