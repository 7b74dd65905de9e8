import type { Rect, Size } from './geometry.js';

export const wholeOf = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

/** The straight RGBA of a part of an image. With a smaller `size`, samples evenly spread texels. */
export function texelsOf(
  image: CanvasImageSource,
  area: Rect,
  { width, height }: Size = area,
  onBlack = false,
): Uint8ClampedArray<ArrayBuffer> {
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  if (onBlack) {
    pen.fillRect(0, 0, width, height);
    // Else a frame that claims to be opaque may be copied, alpha and all.
    pen.globalCompositeOperation = 'lighter';
  }
  pen.imageSmoothingEnabled = false;
  pen.drawImage(image, area.x, area.y, area.width, area.height, 0, 0, width, height);
  const { data } = pen.getImageData(0, 0, width, height);
  canvas.width = 0;
  return data;
}

/** A canvas keeps no colour where alpha is 0, and little where it is low. A `VideoFrame` can keep it. */
export function texelsIgnoringAlpha(
  image: CanvasImageSource,
  area: Rect,
  size?: Size,
): Uint8ClampedArray | undefined {
  if (typeof VideoFrame === 'undefined') return undefined;
  // eslint-disable-next-line local/oldest-browsers -- Asked for above.
  const frame = new VideoFrame(image, { timestamp: 0, alpha: 'discard' });
  const data = texelsOf(frame, area, size, true);
  frame.close();
  return data;
}
