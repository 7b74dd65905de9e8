import type { Size } from './geometry.js';

/** A new canvas's context. The canvas is kept off the GPU, so it is quick to read and outlives a lost context. */
export function createPen({ width, height }: Size): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}
