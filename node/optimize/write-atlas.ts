import { cached } from '../../src/shared/memo.js';
import type { NewPage, NewRegion } from './pack.js';

interface AtlasFormat {
  nameOf(page: NewPage): string;
  isPremultiplied: boolean;
  /** The runtimes of Spine 3 need every field, in one order. */
  isForSpine3: boolean;
}

function regionLines(region: NewRegion, { isForSpine3 }: AtlasFormat): (string | false)[] {
  const { name, x, y, width, height, degrees, offsetX, offsetY, originalWidth, originalHeight, index } =
    region;
  if (isForSpine3) {
    const rotate = { 0: false, 90: true }[degrees] ?? degrees;
    const pairs = {
      xy: [x, y],
      size: [width, height],
      orig: [originalWidth, originalHeight],
      offset: [offsetX, offsetY],
    };
    return [
      name,
      `  rotate: ${rotate}`,
      ...Object.entries(pairs).map(([key, pair]) => `  ${key}: ${pair.join(', ')}`),
      `  index: ${index}`,
    ];
  }
  const isTrimmed = offsetX !== 0 || offsetY !== 0 || width !== originalWidth || height !== originalHeight;
  return [
    name,
    index >= 0 && `index:${index}`,
    `bounds:${[x, y, width, height].join()}`,
    isTrimmed && `offsets:${[offsetX, offsetY, originalWidth, originalHeight].join()}`,
    degrees !== 0 && `rotate:${degrees}`,
  ];
}

function pageLines(page: NewPage, format: AtlasFormat): (string | false)[] {
  const { width, height, filter = ['Linear', 'Linear'], repeat } = page;
  const { isForSpine3, isPremultiplied } = format;
  return [
    format.nameOf(page),
    `size: ${width},${height}`,
    isForSpine3 && 'format: RGBA8888',
    `filter: ${filter.join()}`,
    (isForSpine3 || repeat !== undefined) && `repeat: ${repeat ?? 'none'}`,
    !isForSpine3 && isPremultiplied && 'pma: true',
  ];
}

/** The text of an atlas, as Spine writes it. */
export function writeAtlas(regions: readonly NewRegion[], format: AtlasFormat): string {
  const byPage = new Map<NewPage, NewRegion[]>();
  for (const region of regions) cached(byPage, region.page, () => []).push(region);
  const pages = Array.from(byPage, ([page, own]) =>
    [...pageLines(page, format), ...own.flatMap((region) => regionLines(region, format))]
      .filter(Boolean)
      .join('\n'),
  );
  return `${format.isForSpine3 ? '\n' : ''}${pages.join('\n\n')}\n`;
}
