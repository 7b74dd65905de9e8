import { LIMITS, enforceLimit } from './limits.js';

/** The side that every GPU with WebGL in today's browsers takes. */
const ALWAYS_FITS_PIXELS = 4096;

let maxTextureSize: number | undefined;

/** Images load before any renderer exists, so the rare large one asks a context made for the purpose. */
function askGpu(): number {
  const gl = globalThis.document?.createElement('canvas').getContext('webgl');
  const size = gl?.getParameter(gl.MAX_TEXTURE_SIZE) as number | undefined;
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return Math.min(size ?? Infinity, LIMITS.pageSize);
}

/** Throws a `limit` error for an image whose longer side is more than the GPU takes, or with `forceCanvas` a canvas. */
export function enforceGpuLimit(
  side: number,
  file?: { name: string; url?: string },
  forceCanvas = false,
): void {
  if (side <= ALWAYS_FITS_PIXELS) return;
  enforceLimit('pageSize', side, file?.name ?? 'An image', {
    url: file?.url,
    max: forceCanvas ? undefined : (maxTextureSize ??= askGpu()),
  });
}
