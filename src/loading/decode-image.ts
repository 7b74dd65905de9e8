import { enforceLimit } from '../shared/limits.js';
import { headOf, isImage } from './content.js';
import type { LoadedFile } from './load-file.js';

/** WebGL ignores its own premultiply flag for a bitmap, and Pixi blends premultiplied colour. */
const FOR_UPLOAD: ImageBitmapOptions = { premultiplyAlpha: 'premultiply' };

/** Decodes off the main thread. With `pma`, undoes the premultiplication that the file's colour has. */
export async function decodeImage(file: LoadedFile, pma: boolean): Promise<ImageBitmap> {
  const { name, url, bytes } = file;
  file.check('bad-image');
  enforceLimit('pageSize', declaredPngSize(bytes), name, { url });
  const bitmap = await createImageBitmap(new Blob([bytes]), FOR_UPLOAD).catch((cause: unknown) => {
    throw file.error('bad-image', whyUndecodable(bytes), cause);
  });
  try {
    enforceLimit('pageSize', Math.max(bitmap.width, bitmap.height), name, { url });
  } catch (error) {
    bitmap.close();
    throw error;
  }
  return pma ? straighten(bitmap) : bitmap;
}

/** A few kilobytes of PNG can decode to gigabytes, so its header is asked first. */
function declaredPngSize({ buffer, byteOffset, length }: Uint8Array): number {
  const view = new DataView(buffer, byteOffset, length);
  const isPng = length >= 24 && view.getUint32(0) === 0x89504e47;
  return isPng ? Math.max(view.getUint32(16), view.getUint32(20)) : 0;
}

function whyUndecodable(bytes: Uint8Array): string {
  if (isImage(bytes))
    return 'is damaged or cut off, or this browser lacks its format. Export or upload it again.';
  if (headOf(bytes).includes('<svg')) return 'is an SVG, which has no pixels. Export it as PNG or WebP.';
  return 'is not an image that a browser reads. Export it as PNG or WebP.';
}

/**
 * Divides colour by alpha. Flagging the texture instead would be right in WebGL on some Pixi majors, and
 * never in Canvas 2D.
 */
function straighten(bitmap: ImageBitmap): Promise<ImageBitmap> {
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const pixels = context.getImageData(0, 0, width, height);
  canvas.width = canvas.height = 0;

  const { data } = pixels;
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3] ?? 0;
    if (alpha === 0 || alpha === 255) continue;
    for (let channel = i; channel < i + 3; channel++) data[channel] = ((data[channel] ?? 0) * 255) / alpha;
  }
  return createImageBitmap(pixels, FOR_UPLOAD);
}
