import { createRequire } from 'node:module';
import type * as Canvas from '@napi-rs/canvas';
import type Sharp from 'sharp';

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
