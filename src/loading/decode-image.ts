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

/**
 * WebKit multiplies every bitmap by its alpha, which bands a premultiplied file's faint texels and wipes out its
 * glowing ones. An `<img>` reaches WebGL as it is. Gives nothing elsewhere, or where the page's policy refuses it.
 */
export async function exactInWebKit({ bytes }: LoadedFile): Promise<HTMLImageElement | undefined> {
  if (!navigator.vendor?.startsWith('Apple')) return undefined;
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([bytes])) });
  await image.decode().catch(() => undefined);
  URL.revokeObjectURL(image.src);
  return image.naturalWidth ? image : undefined;
}
