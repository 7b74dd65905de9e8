import { createRequire } from 'node:module';
import type * as Canvas from '@napi-rs/canvas';
import type Sharp from 'sharp';
import type { Raster } from './raster.js';

function optional(name: string): unknown {
  try {
    return createRequire(import.meta.url)(name);
  } catch (cause) {
    const remedy = 'Run "npm install --save-dev sharp @napi-rs/canvas".';
    throw new Error(`spine-stage needs ${name} to read images in Node, and it did not load. ${remedy}`, {
      cause,
    });
  }
}

/** Decodes, scales and encodes. */
export const sharp = optional('sharp') as typeof Sharp;
/** Skia, as in Chromium, for the Canvas painter to draw on. */
export const skia = optional('@napi-rs/canvas') as typeof Canvas;

export const toSharp = ({ data, width, height }: Raster) =>
  sharp(data, { raw: { width, height, channels: 4 } });

export async function toRaster(image: ReturnType<typeof sharp>): Promise<Raster> {
  const rgba = image.toColourspace('srgb').ensureAlpha().raw();
  const { data, info } = await rgba.toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  return { data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length), width, height };
}
