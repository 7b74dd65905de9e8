import { Atlas } from './atlas.js';
import { at, line, scaled } from './svg.js';

const HEIGHT = 40;
const WEIGHT = 11;
const SPACING = 15;
const OVAL = 'M0 14A14 14 0 0 1 28 14V26A14 14 0 0 1 0 26Z';
const BOWL = 'M0 40V0H13A11.5 11.5 0 0 1 13 23H0';

/** A single-stroke alphabet, 40 tall: each character's width and path. Digits share a width. */
const GLYPHS = {
  ' ': [4, ''],
  '!': [0, 'M0 0V24M0 39.9V40'],
  '+': [22, 'M0 21H22M11 10V32'],
  ',': [2, 'M2 38L0 46'],
  '-': [16, 'M0 22H16'],
  '.': [0, 'M0 39.9V40'],
  0: [24, 'M0 12A12 12 0 0 1 24 12V28A12 12 0 0 1 0 28Z'],
  1: [24, 'M3 8L13 0V40M3 40H23'],
  2: [24, 'M1 8C4-4 23-3 23 11C23 21 6 28 1 40H24'],
  3: [24, 'M2 4C9-4 23 0 22 10C21 17 15 19 10 19C28 19 28 40 12 40Q4 40 1 35'],
  4: [24, 'M18 40V0L0 28H24'],
  5: [24, 'M22 0H4L2 18C14 12 24 18 24 28C24 41 8 43 1 36'],
  6: [24, 'M19 0C6 1 0 12 0 28A12 12 0 1 0 0 27.9'],
  7: [24, 'M0 0H24L8 40'],
  8: [24, 'M12 18A10 9 0 1 1 12.1 18A12 11 0 1 1 12 18'],
  9: [24, 'M5 40C18 39 24 28 24 12A12 12 0 1 0 24 12.1'],
  A: [30, 'M0 40L15 0L30 40M5 29H25'],
  B: [25, 'M0 19H12A9.5 9.5 0 0 0 12 0H0V40H14A10.5 10.5 0 0 0 14 19'],
  C: [26, 'M26 5C18-4 0-2 0 16V24C0 42 18 44 26 35'],
  D: [27, 'M0 0V40H9C33 40 33 0 9 0Z'],
  E: [22, 'M22 0H0V40H22M0 20H18'],
  F: [21, 'M21 0H0V40M0 21H17'],
  G: [28, 'M26 4C18-4 0-1 0 16V24C0 45 28 45 28 26V23H17'],
  H: [26, 'M0 0V40M26 0V40M0 20H26'],
  I: [0, 'M0 0V40'],
  J: [20, 'M20 0V29C20 43 2 43 0 32'],
  K: [25, 'M0 0V40M24 0L2 22M10 16L25 40'],
  L: [21, 'M0 0V40H21'],
  M: [34, 'M0 40V0L17 26L34 0V40'],
  N: [27, 'M0 40V0L27 40V0'],
  O: [28, OVAL],
  P: [24, BOWL],
  Q: [29, `${OVAL}M18 30L29 43`],
  R: [25, `${BOWL}M13 23L25 40`],
  S: [24, 'M22 4C15-3 1-1 1 10C1 22 24 17 24 30C24 42 7 43 0 35'],
  T: [28, 'M0 0H28M14 0V40'],
  U: [26, 'M0 0V27A13 13 0 0 0 26 27V0'],
  V: [28, 'M0 0L14 40L28 0'],
  W: [44, 'M0 0L10 40L22 8L34 40L44 0'],
  X: [26, 'M0 0L26 40M26 0L0 40'],
  Y: [28, 'M0 0L14 22L28 0M14 22V40'],
  Z: [25, 'M0 0H25L0 40H25'],
};

const stroke = (d, [lit, shade]) => at(0, 4, line(d, shade, WEIGHT)) + line(d, lit, WEIGHT);

/** A word centred on the origin, with capitals `size` tall. */
export function lettering(text, size, colors) {
  let x = 0;
  const letters = [...text].map((character) => {
    const [width, d] = GLYPHS[character];
    const letter = at(x, 0, stroke(d, colors));
    x += width + SPACING;
    return letter;
  });
  return scaled(size / HEIGHT, at((SPACING - x) / 2, -HEIGHT / 2 - 2, ...letters));
}

/** The alphabet as a BMFont text file and its page. */
export function bitmapFont(name, colors) {
  const [margin, density] = [8, 2];
  const lineHeight = HEIGHT + 3 * margin;
  const atlas = new Atlas(density);
  for (const [character, [width, d]] of Object.entries(GLYPHS)) {
    const height = character === ',' ? lineHeight : lineHeight - 4;
    atlas.draw(character, stroke(d, colors), {
      bounds: { x: -margin, y: -margin, width: width + 2 * margin, height },
    });
  }
  const page = atlas.render();
  const size = lineHeight * density;
  const lines = [
    `info face="${name}" size=${size}`,
    `common lineHeight=${size} base=${(HEIGHT + margin) * density} scaleW=${page.width} scaleH=${page.height} pages=1`,
    `page id=0 file="${name}.png"`,
    `chars count=${page.regions.length}`,
    ...page.regions.map(
      ({ name: character, x, y, width, height }) =>
        `char id=${character.codePointAt(0)} x=${x} y=${y} width=${width} height=${height} xoffset=0 yoffset=0 ` +
        `xadvance=${(GLYPHS[character][0] + SPACING) * density} page=0 chnl=15`,
    ),
  ];
  return { [`${name}.fnt`]: `${lines.join('\n')}\n`, [`${name}.png`]: page.image };
}
