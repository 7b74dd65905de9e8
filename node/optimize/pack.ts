import { MaxRectsPacker } from 'maxrects-packer';
import type { AtlasPage, AtlasRegion, Rect, Size } from '../../src/ports/index.js';
import { cached } from '../../src/shared/memo.js';
import { cropped, emptyRaster, paste, type Raster } from '../headless/raster.js';
import { resized, wordsOf } from './texels.js';

/** A page to be written. Its raster may have another size than its atlas states, if it is kept as it was. */
export interface NewPage extends Pick<AtlasPage, 'width' | 'height' | 'filter' | 'repeat'> {
  raster: Raster;
}

export type NewRegion = Omit<AtlasRegion, 'page'> & { page: NewPage };

/** Where each region now lies. */
export type Packing = Map<AtlasRegion, NewRegion>;

export type ScaleOf = (region: AtlasRegion) => number;

/** The regions in use, and the texels of their pages. Pages that show one image have one raster. */
export interface Art {
  regions: readonly AtlasRegion[];
  rasters: ReadonlyMap<AtlasPage, Raster>;
  isPremultiplied: boolean;
}

/** Every phone takes a page of this side. */
const PAGE_SIDE = 2048;
/** Each image repeats its edge this far, so that filtering there meets no neighbour. */
const BORDER = 1;
const GAP = 2;

/** An image, upright, with what whitespace stripping left of it. */
type Piece = Omit<AtlasRegion, 'page' | 'name' | 'index'> & { raster: Raster };

const rasterFor = ({ rasters }: Art, page: AtlasPage) => rasters.get(page) as Raster;

/** Leaves every region where it is. Only the pages that hold none are dropped. */
export function keepPages(art: Art, regions = art.regions): Packing {
  const pages = new Map<Raster, NewPage>();
  return new Map(
    regions.map((region) => {
      const { width, height, filter, repeat } = region.page;
      const raster = rasterFor(art, region.page);
      const page = cached(pages, raster, () => ({ width, height, filter, repeat, raster }));
      return [region, { ...region, page }];
    }),
  );
}

/** A region's image as it was before packing. */
function untrimmed(page: Raster, region: AtlasRegion): Raster {
  const { width, height, degrees, offsetX, offsetY, originalWidth, originalHeight } = region;
  const whole = emptyRaster({ width: originalWidth, height: originalHeight });
  const kept = emptyRaster(region);
  const [from, to] = [wordsOf(page), wordsOf(kept)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [right, bottom] = [width - 1 - x, height - 1 - y];
      const across = degrees === 90 ? y : degrees === 180 ? right : degrees === 270 ? bottom : x;
      const down = degrees === 90 ? right : degrees === 180 ? bottom : degrees === 270 ? x : y;
      to[y * width + x] = from[(region.y + down) * page.width + region.x + across] ?? 0;
    }
  }
  return paste(kept, whole, offsetX, originalHeight - offsetY - height);
}

/** The whole image is scaled and then trimmed again, so that whole-numbered offsets move nothing. */
async function cut(
  page: Raster,
  region: AtlasRegion,
  scale: number,
  isPremultiplied: boolean,
): Promise<Piece> {
  const scaled = (side: number) => Math.max(1, Math.ceil(side * scale));
  const size = { width: scaled(region.originalWidth), height: scaled(region.originalHeight) };
  const span = (start: number, length: number, ratio: number) => {
    const first = Math.floor(start * ratio);
    return [first, Math.max(1, Math.ceil((start + length) * ratio - 1e-6) - first)] as const;
  };
  const [offsetX, width] = span(region.offsetX, region.width, size.width / region.originalWidth);
  const [offsetY, height] = span(region.offsetY, region.height, size.height / region.originalHeight);
  const whole = await resized(untrimmed(page, region), size, isPremultiplied);
  const raster = cropped(whole, { x: offsetX, y: size.height - offsetY - height, width, height });
  const sizes = { width, height, originalWidth: size.width, originalHeight: size.height };
  return { raster, x: 0, y: 0, degrees: 0, offsetX, offsetY, ...sizes };
}

function layOut(pieces: readonly Piece[]): (Size & { pieces: Piece[] })[] {
  const slots = pieces.map((piece) => ({
    width: piece.width + 2 * BORDER,
    height: piece.height + 2 * BORDER,
    piece,
  }));
  const side = Math.max(PAGE_SIDE, ...slots.flatMap(({ width, height }) => [width, height]));
  const packer = new MaxRectsPacker(side, side, GAP, { smart: true, pot: false, square: false });
  packer.addArray(slots as never[]);
  return packer.bins.map(({ width, height, rects }) => ({
    width,
    height,
    pieces: (rects as unknown as (Rect & { piece: Piece })[]).map(({ x, y, piece }) =>
      Object.assign(piece, { x: x + BORDER, y: y + BORDER }),
    ),
  }));
}

function paint(page: Raster, { raster, x, y }: Piece): void {
  // Shifted copies go first, and the unshifted one covers all of them but the border.
  const shifts = [-BORDER, BORDER, 0];
  for (const down of shifts) for (const across of shifts) paste(raster, page, x + across, y + down);
}

/** Packs the regions on new pages, each at a scale of its own. A page that tiles is kept whole. */
export async function repack(art: Art, scaleOf: ScaleOf): Promise<Packing> {
  const isKept = ({ page, originalWidth, originalHeight }: AtlasRegion) =>
    page.repeat || !(originalWidth * originalHeight);
  const packing = keepPages(art, art.regions.filter(isKept));
  /** Regions that show the same texels, as the skeletons of one atlas have, by page and then by place. */
  const twins = new Map<Raster, Map<string, AtlasRegion[]>>();
  for (const region of art.regions.filter((each) => !isKept(each))) {
    const { x, y, width, height, degrees, offsetX, offsetY, originalWidth, originalHeight } = region;
    const key = [x, y, width, height, degrees, offsetX, offsetY, originalWidth, originalHeight].join();
    const places = cached(twins, rasterFor(art, region.page), () => new Map());
    cached(places, key, () => []).push(region);
  }

  const byFilter = new Map<string, Map<Piece, AtlasRegion[]>>();
  for (const [image, places] of twins) {
    let asStated: Raster | undefined;
    for (const regions of places.values()) {
      const [first] = regions as [AtlasRegion];
      asStated ??= await resized(image, first.page, art.isPremultiplied);
      const scale = Math.min(Math.max(...regions.map(scaleOf)), image.width / first.page.width);
      const piece = await cut(asStated, first, scale, art.isPremultiplied);
      cached(byFilter, String(first.page.filter), () => new Map()).set(piece, regions);
    }
  }

  for (const regionsOf of byFilter.values()) {
    const [[{ page: old }]] = [...regionsOf.values()] as [[AtlasRegion]];
    for (const { width, height, pieces } of layOut([...regionsOf.keys()])) {
      const page = { width, height, filter: old.filter, raster: emptyRaster({ width, height }) };
      for (const piece of pieces) {
        paint(page.raster, piece);
        for (const region of regionsOf.get(piece) ?? []) packing.set(region, { ...region, ...piece, page });
      }
    }
  }
  return packing;
}
