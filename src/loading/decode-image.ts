import { enforceGpuLimit } from '../shared/gpu-limit.js';
import { UNREADABLE } from './content.js';
import type { LoadedFile } from './load-file.js';
import { readAs } from './read-as.js';

export interface DecodedImage {
  image: ImageBitmap;
  /** Whether the file's colour is premultiplied. */
  pma: boolean;
  /** What textures are made of, where `image` has lost some of the file's colour. */
  exact?: HTMLImageElement;
}

/**
 * Decodes off the main thread, to the premultiplied colour that every renderer blends. With `pma` the file is
 * premultiplied already and is kept as it is: dividing by alpha would destroy faint and glowing texels.
 */
export async function decodeImage(
  file: LoadedFile,
  pma: boolean,
  forceCanvas?: boolean,
): Promise<ImageBitmap> {
  const { bytes } = file;
  file.check('bad-image');
  enforceGpuLimit(declaredPngSize(bytes), file, forceCanvas);
  const premultiplyAlpha = pma ? 'none' : 'premultiply';
  const bitmap = await readAs(file, 'an image', () =>
    createImageBitmap(new Blob([bytes]), { premultiplyAlpha }).catch((cause: unknown) => {
      throw file.error('bad-image', UNREADABLE, cause);
    }),
  );
  try {
    enforceGpuLimit(Math.max(bitmap.width, bitmap.height), file, forceCanvas);
  } catch (error) {
    bitmap.close();
    throw error;
  }
  return bitmap;
}

/** A few kilobytes of PNG can decode to gigabytes, so the size in the header is checked first. */
function declaredPngSize({ buffer, byteOffset, length }: Uint8Array): number {
  const view = new DataView(buffer, byteOffset, length);
  const isPng = length >= 24 && view.getUint32(0) === 0x89504e47;
  return isPng ? Math.max(view.getUint32(16), view.getUint32(20)) : 0;
}

/** WebKit cannot decode a premultiplied file to a bitmap exactly. */
export const isWebKit = () => navigator.vendor?.startsWith('Apple');
