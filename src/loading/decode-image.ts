import { enforceGpuLimit } from '../shared/gpu-limit.js';
import { headOf, isImage } from './content.js';
import type { LoadedFile } from './load-file.js';

/**
 * Decodes off the main thread, to the premultiplied colour that every renderer blends. With `pma` the file has
 * that already, and is taken as it is: dividing by alpha would destroy its faint and its glowing texels.
 */
export async function decodeImage(file: LoadedFile, pma: boolean): Promise<ImageBitmap> {
  const { bytes } = file;
  file.check('bad-image');
  enforceGpuLimit(declaredPngSize(bytes), file);
  const premultiplyAlpha = pma ? 'none' : 'premultiply';
  const bitmap = await createImageBitmap(new Blob([bytes]), { premultiplyAlpha }).catch((cause: unknown) => {
    throw file.error('bad-image', whyUndecodable(bytes), cause);
  });
  try {
    enforceGpuLimit(Math.max(bitmap.width, bitmap.height), file);
  } catch (error) {
    bitmap.close();
    throw error;
  }
  return bitmap;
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
