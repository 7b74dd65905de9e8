import { enforceLimit } from '../../shared/limits.js';
import type { Size, TextureOptions } from '../../ports/index.js';
import { createDrawingContext, releaseContext } from './drawing-context.js';

/** The side that every GPU with WebGL in today's browsers takes. */
const ALWAYS_FITS_PIXELS = 4096;

let maxTextureSize: number | undefined;

/** Images load before any renderer exists, so the rare large one asks a context made for the purpose. */
export function enforceGpuLimit({ width, height }: Size, file: TextureOptions['file']): void {
  const side = Math.max(width, height);
  if (side <= ALWAYS_FITS_PIXELS) return;
  if (maxTextureSize === undefined) {
    const context = createDrawingContext();
    maxTextureSize = context.maxTextureSize;
    releaseContext(context);
  }
  enforceLimit('pageSize', side, file?.name ?? 'An image', { url: file?.url, max: maxTextureSize });
}
