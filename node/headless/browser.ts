// What the loader and the Canvas painter use of a browser, from sharp and Skia. The build binds each of these names to
// this module, so the code in `src/` runs as it is, and the globals of the process stay untouched.
import { setMaxListeners } from 'node:events';
import type { Canvas } from '@napi-rs/canvas';
import { isImage } from '../../src/loading/content.js';
import { LIMITS } from '../../src/shared/limits.js';
import { sharp, skia, toRaster } from './native.js';
import { cropped, withoutAlpha, type Raster } from './raster.js';

export const { DOMMatrix, ImageData, Path2D } = skia;
export const OffscreenCanvas = skia.Canvas;

const rasters = new WeakMap<object, Raster>();

/** The exact bytes of an image from `createImageBitmap`. A canvas keeps no colour where alpha is 0. */
export const rasterOf = (bitmap: object) => rasters.get(bitmap) as Raster;

function bitmapOf(raster: Raster): Canvas {
  const { data, width, height } = raster;
  const canvas = skia.createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  rasters.set(canvas, raster);
  return Object.assign(canvas, { close: () => rasters.delete(canvas) });
}

export async function decode(bytes: Uint8Array): Promise<Raster> {
  // sharp reads more formats than a browser does, such as SVG and TIFF.
  if (!isImage(bytes)) throw new Error('A browser does not decode this format.');
  const limitInputPixels = LIMITS.pageSize ** 2;
  return toRaster(sharp(bytes, { failOn: 'error', autoOrient: true, limitInputPixels }));
}

export async function createImageBitmap(source: Blob | Raster | Canvas, ...rest: unknown[]): Promise<Canvas> {
  const whole =
    'arrayBuffer' in source
      ? await decode(new Uint8Array(await source.arrayBuffer()))
      : (rasters.get(source) ?? (source as Raster));
  if (rest.length < 4) return bitmapOf(whole);
  const [x, y, width, height] = rest as [number, number, number, number];
  return bitmapOf(cropped(whole, { x, y, width, height }));
}

/** Only as the loader uses it: to see an image's colour with its alpha discarded. */
export function VideoFrame(bitmap: Canvas): Canvas {
  return bitmapOf(withoutAlpha(rasterOf(bitmap)));
}

export class FontFace {
  constructor(
    readonly family: string,
    readonly bytes: Uint8Array,
  ) {}

  load(): Promise<this> {
    const isFont = skia.GlobalFonts.register(Buffer.from(this.bytes), this.family);
    return isFont ? Promise.resolve(this) : Promise.reject(new Error('Skia does not read this font.'));
  }
}

/** Many loads listen to one signal, which Node would take for a leak. */
export class AbortController extends globalThis.AbortController {
  constructor() {
    super();
    setMaxListeners(0, this.signal);
  }
}

export const navigator = {};
const silent = { addEventListener: () => undefined, removeEventListener: () => undefined };
export const window = silent;
export const document = {
  ...silent,
  baseURI: 'file:///',
  fonts: Object.assign(new Set<FontFace>(), { check: () => true, ...silent }),
  createElement: () => skia.createCanvas(1, 1),
};
