// Shapes are SVG text, y down. One with no fill of its own takes the fill around it.
import { Resvg } from '@resvg/resvg-js';

const fillOf = (fill) => (fill ? ` fill="${fill}"` : '');

export const path = (d, fill) => `<path d="${d}"${fillOf(fill)}/>`;
export const ellipse = (x, y, rx, ry, fill) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"${fillOf(fill)}/>`;
export const circle = (x, y, radius, fill) => ellipse(x, y, radius, radius, fill);

/** A rounded rectangle, by its centre. */
export const box = (x, y, width, height, radius, fill) =>
  `<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx="${radius}"${fillOf(fill)}/>`;

export const line = (d, color, width) =>
  `<path d="${d}" fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

export const transform = (how, ...shapes) => `<g transform="${how}">${shapes.join('')}</g>`;
export const at = (x, y, ...shapes) => transform(`translate(${x} ${y})`, ...shapes);
export const scaled = (scale, ...shapes) => transform(`scale(${scale})`, ...shapes);
export const turned = (degrees, ...shapes) => transform(`rotate(${degrees})`, ...shapes);
export const mirrored = (...shapes) => shapes.join('') + scaled('-1 1', ...shapes);
export const faded = (opacity, ...shapes) => `<g opacity="${opacity}">${shapes.join('')}</g>`;
export const filled = (fill, ...shapes) => `<g fill="${fill}">${shapes.join('')}</g>`;
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

let definitions = 0;

function define(tag, attributes, content, use) {
  const id = `d${definitions++}`;
  return `<${tag} id="${id}" ${attributes}>${content}</${tag}>${use(`url(#${id})`)}`;
}

export const within = (outline, ...shapes) =>
  define('clipPath', '', outline, (url) => `<g clip-path="${url}">${shapes.join('')}</g>`);

/** The house style: a flat shape, lit from the top left, with any markings kept inside it. */
export const shaded = (shape, [lit, shade], depth, ...markings) =>
  filled(shade, shape) + within(shape, at(-depth * 0.6, -depth, filled(lit, shape)), ...markings);

const stopsOf = (color, opacities) =>
  opacities
    .map(
      (opacity, index) =>
        `<stop offset="${index / (opacities.length - 1)}" stop-color="${color}" stop-opacity="${opacity}"/>`,
    )
    .join('');

/** Fills a shape with one colour, whose opacity runs through `opacities` from top to bottom. */
export const fadeDown = (shape, color, opacities) =>
  define('linearGradient', 'x2="0" y2="1"', stopsOf(color, opacities), (url) => filled(url, shape));

/** The same, from the centre outwards. */
export const fadeOut = (shape, color, opacities) =>
  define('radialGradient', '', stopsOf(color, opacities), (url) => filled(url, shape));

export const smeared = (distance, ...shapes) =>
  define(
    'filter',
    '',
    `<feGaussianBlur stdDeviation="0 ${distance}"/>`,
    (url) => `<g filter="${url}">${shapes.join('')}</g>`,
  );

/** A star with rounded tips. */
export function star(tips, outer, inner, roundness = 0.25) {
  const corners = times(tips * 2, (index) => {
    const [radius, angle] = [index % 2 ? inner : outer, (index * Math.PI) / tips];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  const towards = (from, to) => from.map((value, axis) => value + (to[axis] - value) * roundness);
  const curves = corners.map((corner, index) => {
    const [before, after] = [corners.at(index - 1), corners[(index + 1) % corners.length]];
    return `${towards(corner, before)} Q${corner} ${towards(corner, after)}`;
  });
  return path(`M${curves.join(' L')}Z`);
}

export const sparkle = (radius, fill) => filled(fill, star(4, radius, radius * 0.3, 0.3));

function open(width, height, content) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } });
}

export const png = (width, height, ...shapes) => open(width, height, shapes.join('')).render().asPng();

/** Whole-number bounds around a drawing, with a clear margin. */
export function measure(drawing, margin = 3) {
  const { x, y, width, height } = open(1, 1, drawing).getBBox();
  const [left, top] = [Math.floor(x) - margin, Math.floor(y) - margin];
  return {
    x: left,
    y: top,
    width: Math.ceil(x + width) + margin - left,
    height: Math.ceil(y + height) + margin - top,
  };
}

/** A sprite sheet: rows of drawings, each drawn about `pivot` (in pixels) within its square cell. */
export function sheet(size, pivot, rows) {
  const cells = rows.flatMap((row, y) =>
    row.map((cell, x) => at(x * size + pivot[0], y * size + pivot[1], cell)),
  );
  return png(rows[0].length * size, rows.length * size, ...cells);
}
