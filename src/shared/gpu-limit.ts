import { LIMITS, enforceMax } from './limits.js';

/** The side that every GPU with WebGL in today's browsers takes. */
const ALWAYS_FITS_PIXELS = 4096;

let maxTextureSize: number | undefined;

/** The GPU's longest side for a texture, or nothing where there is no WebGL. It makes a context for the purpose. */
export function askGpu(): number | undefined {
  const gl = globalThis.document?.createElement('canvas').getContext('webgl');
  const size = gl?.getParameter(gl.MAX_TEXTURE_SIZE) as number | undefined;
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return size;
}

/** Throws a `limit` error for an image whose longer side is more than the GPU takes, or with `forceCanvas` a canvas. */
export function enforceGpuLimit(
  side: number,
  file?: { name: string; url?: string },
  forceCanvas = false,
): void {
  if (side <= ALWAYS_FITS_PIXELS) return;
  // Images load before any renderer exists, so the rare large one has to ask.
  const max = Math.min(forceCanvas ? Infinity : (maxTextureSize ??= askGpu() ?? Infinity), LIMITS.pageSize);
  const remedy = 'Pack it with a smaller maximum page size, or scale it down.';
  enforceMax(max, ['pixels along one side', remedy], side, file?.name ?? 'An image', file?.url);
}
