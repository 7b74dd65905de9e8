import { enforceGpuLimit } from '../shared/gpu-limit.js';
import type { LoadedFile } from './load-file.js';

/**
 * Decodes off the main thread, to the premultiplied colour that every renderer blends. With `pma` the file has
 * that already, and is taken as it is: dividing by alpha would destroy its faint and its glowing texels.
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
  const bitmap = await createImageBitmap(new Blob([bytes]), { premultiplyAlpha }).catch(
    async (cause: unknown) => {
      const formats = await import('./other-formats.js').catch(() => undefined);
      throw file.error('bad-image', formats?.whyUndecodable(file) ?? 'could not be decoded.', cause);
    },
  );
  try {
    enforceGpuLimit(Math.max(bitmap.width, bitmap.height), file, forceCanvas);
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

/** WebKit cannot decode a premultiplied file to a bitmap exactly. */
export const isWebKit = () => navigator.vendor?.startsWith('Apple');
