import type { LoadGroup } from '../loading/load-group.js';
import { shareImage, type LoadedImage } from '../loading/load-image.js';
import { texelsOf, wholeOf } from '../shared/texels.js';

/** Divides a premultiplied image's colour by its alpha. Frames are cut on a canvas, which takes colour as straight. */
export async function straighten({ url, image }: LoadedImage, group: LoadGroup): Promise<LoadedImage> {
  const texels = texelsOf(image, wholeOf(image));
  for (let index = 0; index < texels.length; index++) {
    if (index % 4 !== 3) texels[index] = ((texels[index] as number) * 255) / (texels[index | 3] || 255);
  }
  const straight = await createImageBitmap(new ImageData(texels, image.width), {
    premultiplyAlpha: 'premultiply',
  });
  return shareImage(url, { image: straight, pma: false }, group);
}
