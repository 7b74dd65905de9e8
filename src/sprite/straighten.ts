import type { LoadGroup } from '../loading/load-group.js';
import { shareImage, type LoadedImage } from '../loading/load-image.js';

/** Divides a premultiplied image's colour by its alpha. Frames are cut on a canvas, which takes colour as straight. */
export async function straighten(
  { url, image, width, height }: LoadedImage,
  group: LoadGroup,
): Promise<LoadedImage> {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, width, height);
  const { data } = pixels;
  for (let index = 0; index < data.length; index++) {
    if (index % 4 !== 3) data[index] = ((data[index] as number) * 255) / (data[index | 3] || 255);
  }
  return shareImage(url, await createImageBitmap(pixels, { premultiplyAlpha: 'premultiply' }), false, group);
}
