// An atlas or a sheet states the size of its image. Where the image has another, it was either resized, which moved
// every frame, or cropped or padded, which moved none. Most engines never read the size, so both are common.
import type { Rect, Size } from '../shared/geometry.js';
import { texelsOf, wholeOf } from '../shared/texels.js';
import { fitsWithin, isSameShape } from './page-size.js';

/** The frames of a `resized` image scale with it. Those of a `cropped` or padded image stay where they are. */
export type PageFit = 'resized' | 'cropped';

const MOST_SAMPLED_SIDE = 1024;
/** Under this alpha a texel may be the blur that resizing spread around a frame. */
const LEAST_ALPHA = 64;
/** How far lossy compression moves a channel of a flat background. */
const COLOR_SLACK = 24;
/** Two interpretations tie if the shares of the art that they cover differ by less than this. */
const TIE = 0.002;
const NEARLY_ALL = 0.97;
const CLEARLY_NOT_ALL = 0.8;

/** What some frames cover, as shares of the image's art and of its area. */
interface Coverage {
  art: number;
  area: number;
}

/** A flag for each texel that is not background. An opaque image has its background in its last corner. */
function findArt(image: ImageBitmap, size: Size): Uint8Array {
  const texels = texelsOf(image, wholeOf(image), size);
  const flags = new Uint8Array(size.width * size.height);
  const opaque = flags.map((_, at) => Number((texels[at * 4 + 3] as number) >= LEAST_ALPHA));
  if (opaque.includes(0)) return opaque;
  const background = [...texels.subarray(-4, -1)];
  const differs = (at: number) =>
    background.some((value, channel) => Math.abs(value - (texels[at * 4 + channel] as number)) > COLOR_SLACK);
  return flags.map((_, at) => Number(differs(at)));
}

/** `span` is the size of the whole image, in the units of `areas`. */
function coverageOf(art: Uint8Array, size: Size, areas: readonly Rect[], span: Size): Coverage {
  const covered = new Uint8Array(art.length);
  const [scaleX, scaleY] = [size.width / span.width, size.height / span.height];
  for (const { x, y, width, height } of areas) {
    const left = Math.max(0, Math.floor(x * scaleX));
    const right = Math.min(Math.ceil((x + width) * scaleX), size.width);
    const bottom = Math.min(Math.ceil((y + height) * scaleY), size.height);
    for (let row = Math.max(0, Math.floor(y * scaleY)); row < bottom && left < right; row++) {
      covered.fill(1, row * size.width + left, row * size.width + right);
    }
  }
  const count = (flags: Uint8Array) => flags.reduce((sum, flag) => sum + flag, 0);
  return {
    art: count(covered.map((flag, at) => flag & (art[at] as number))) / (count(art) || 1),
    area: count(covered) / covered.length,
  };
}

const sampledSize = ({ width, height }: Size) => ({
  width: Math.min(width, MOST_SAMPLED_SIDE),
  height: Math.min(height, MOST_SAMPLED_SIDE),
});

/** The share of an image's art that lies within some areas of it. */
export function artWithin(image: ImageBitmap, areas: readonly Rect[]): number {
  const size = sampledSize(image);
  return coverageOf(findArt(image, size), size, areas, image).art;
}

const isPowerOfTwo = (side: number) => Number.isInteger(Math.log2(side));

/** Unity stretches each side of an image that it imports to a power of two. */
const isUnityImport = (image: Size, stated: Size) =>
  [image.width, image.height].every(isPowerOfTwo) && ![stated.width, stated.height].some(isPowerOfTwo);

/**
 * How the `areas` of a page lie on an image that is not of the `stated` size, or `undefined` if in no way.
 * With `mayStretch`, the image may have been resized to another shape.
 */
export function judgeFit(
  image: ImageBitmap,
  stated: Size,
  areas: readonly Rect[],
  { mayStretch = false } = {},
): PageFit | undefined {
  const fitsAsItIs = areas.every((area) => fitsWithin(area, image));
  const unscaled = fitsAsItIs ? 'cropped' : undefined;
  const keepsShape = isSameShape(image, stated);
  if (!(keepsShape || mayStretch) || !areas.every((area) => fitsWithin(area, stated))) return unscaled;

  const size = sampledSize(image);
  const art = findArt(image, size);
  const cropped = coverageOf(art, size, areas, image);
  const resized = coverageOf(art, size, areas, stated);
  const gain = resized.art - cropped.art;

  if (!keepsShape) {
    // Frames that fill the page hold all its art however it is stretched, which proves nothing.
    const isTelling = resized.area < NEARLY_ALL || isUnityImport(image, stated);
    return isTelling && resized.art > NEARLY_ALL && (gain > TIE || !fitsAsItIs) ? 'resized' : unscaled;
  }
  if (!fitsAsItIs) return cropped.art > NEARLY_ALL && resized.art < CLEARLY_NOT_ALL ? undefined : 'resized';
  // On a tie, the packer's layout is the interpretation that is clearly tighter.
  const isResized = Math.abs(gain) > TIE ? gain > 0 : resized.area < cropped.area * CLEARLY_NOT_ALL;
  return isResized ? 'resized' : 'cropped';
}
