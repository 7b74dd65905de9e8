import { isBefore } from './versions.js';

function spine3Page({ name, width, height, regions }) {
  return [
    '',
    name,
    `size: ${width},${height}`,
    'format: RGBA8888',
    'filter: Linear,Linear',
    'repeat: none',
    ...regions.flatMap((region) => [
      region.name,
      '  rotate: false',
      `  xy: ${region.x}, ${region.y}`,
      `  size: ${region.width}, ${region.height}`,
      `  orig: ${region.width}, ${region.height}`,
      '  offset: 0, 0',
      '  index: -1',
    ]),
  ];
}

function spine4Page({ name, width, height, pma, regions }, index) {
  return [
    ...(index ? [''] : []),
    name,
    `\tsize: ${width}, ${height}`,
    '\tfilter: Linear, Linear',
    ...(pma ? ['\tpma: true'] : []),
    ...regions.flatMap((region) => [
      region.name,
      `\tbounds: ${region.x}, ${region.y}, ${region.width}, ${region.height}`,
    ]),
  ];
}

/** Pages are `{ name, width, height, pma?, regions: [{ name, x, y, width, height }] }`. */
export function atlasText(pages, minor) {
  return `${pages.flatMap(isBefore(minor, '4.0') ? spine3Page : spine4Page).join('\n')}\n`;
}
