import type { Size } from '../../src/shared/geometry.js';
import type { Bytes } from '../files/trees.js';
import { toRaster, toSharp } from '../headless/native.js';
import { emptyRaster, withoutAlpha, type Raster } from '../headless/raster.js';

/** How far a palette may have pushed a premultiplied colour over its alpha. */
const GLOW_SLACK = 24;
/** Below this share of the texels, a glow is taken for a palette's rounding errors. */
const LEAST_GLOWING_SHARE = 1e-4;
const MOST_PIXEL_ART_COLORS = 256;

export const wordsOf = ({ data }: Raster) => new Uint32Array(data.buffer, data.byteOffset, data.length / 4);

/** Whether premultiplied texels have more colour than alpha, and so add light. Straight alpha cannot hold that. */
export function glows({ data }: Raster): boolean {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const brightest = Math.max(data[at] as number, data[at + 1] as number, data[at + 2] as number);
    if (brightest > (data[at + 3] as number) + GLOW_SLACK) count++;
  }
  return count > (data.length / 4) * LEAST_GLOWING_SHARE;
}

/** Few colours, and no soft edge. */
export function isPixelArt(raster: Raster): boolean {
  const colors = new Set<number>();
  return wordsOf(raster).every((texel) => {
    const alpha = texel >>> 24;
    return alpha === 0 || (alpha === 255 && colors.add(texel).size <= MOST_PIXEL_ART_COLORS);
  });
}

function mapColors(raster: Raster, map: (value: number, alpha: number) => number): Raster {
  const { data, width, height } = raster;
  const mapped = data.slice();
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] as number;
    for (let channel = at; channel < at + 3 && alpha < 255; channel++)
      mapped[channel] = map(data[channel] as number, alpha);
  }
  return { data: mapped, width, height };
}

export const premultiplied = (raster: Raster) => mapColors(raster, (value, alpha) => (value * alpha) / 255);
export const straightened = (raster: Raster) =>
  mapColors(raster, (value, alpha) => alpha && (value * 255) / alpha);

/**
 * Gives the clear texels of a straight image the colour of the art nearby. A lossy encoder then spends nothing on
 * edges that cannot be seen, and smears no black into those that can.
 */
function bled(raster: Raster): Raster {
  const { data, width, height } = raster;
  if (width * height === 1) return raster;
  const half = emptyRaster({ width: Math.ceil(width / 2), height: Math.ceil(height / 2) });
  const halfAt = (at: number) =>
    ((Math.floor(at / 4 / width) >> 1) * half.width + (((at / 4) % width) >> 1)) * 4;
  const sums = new Float32Array(half.data.length);
  for (let at = 0; at < data.length; at += 4) {
    const [alpha, to] = [data[at + 3] as number, halfAt(at)];
    for (let channel = 0; channel < 4 && alpha; channel++) {
      (sums[to + channel] as number) += channel < 3 ? (data[at + channel] as number) * alpha : alpha;
    }
  }
  half.data.set(sums.map((sum, at) => (at % 4 === 3 ? Math.ceil(sum / 4) : sum / (sums[at | 3] || 1))));

  const around = bled(half).data;
  const result = data.slice();
  for (let at = 0; at < data.length; at += 4) {
    const from = halfAt(at);
    for (let channel = 0; channel < 3 && !data[at + 3]; channel++)
      result[at + channel] = around[from + channel] as number;
  }
  return { data: result, width, height };
}

export async function resized(raster: Raster, size: Size, isPremultiplied: boolean): Promise<Raster> {
  if (size.width === raster.width && size.height === raster.height) return raster;
  const resize = (image: Raster) => toRaster(toSharp(image).resize(size.width, size.height, { fit: 'fill' }));
  if (!isPremultiplied) return resize(raster);
  // sharp weighs colour by alpha, which would remove a glow, so the two are resized apart.
  const [colors, { data: alphas }] = await Promise.all([resize(withoutAlpha(raster)), resize(raster)]);
  for (let at = 3; at < alphas.length; at += 4) colors.data[at] = alphas[at] as number;
  return colors;
}

/** An AVIF's quality, or `lossless` for WebP. A `draft` loses nothing either, and is quick and large. */
export type Encoding = number | 'lossless' | 'draft';

export const extensionOf = (encoding: Encoding) =>
  typeof encoding === 'number' ? 'avif' : { lossless: 'webp', draft: 'png' }[encoding];

export async function encode(raster: Raster, encoding: Encoding, isPremultiplied: boolean): Promise<Bytes> {
  const image =
    typeof encoding === 'number'
      ? toSharp(bled(raster)).avif({ quality: encoding, effort: 3 })
      : encoding === 'lossless'
        ? toSharp(raster).webp({ lossless: true, exact: isPremultiplied })
        : toSharp(raster).png({ compressionLevel: 0 });
  return new Uint8Array(await image.toBuffer());
}
