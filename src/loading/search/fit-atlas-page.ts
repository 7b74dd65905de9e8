import type { AtlasPage } from '../../ports/atlas.js';
import type { Size } from '../../shared/geometry.js';
import { packedArea } from '../../shared/regions.js';
import { withOtherExtension } from '../atlas-names.js';
import { parseAtlas, type FoundAtlas } from '../atlas.js';
import type { FoundFile } from '../load-file.js';
import type { LoadGroup } from '../load-group.js';
import { shareImage, type LoadedImage } from '../load-image.js';
import { sizeInWords } from '../page-size.js';
import { judgeFit } from '../page-fit.js';

/** Unity reads only `x.atlas.txt`, so an `x.atlas` of an earlier export is often left beside it, and the reverse. */
async function matchingAlternative({ url }: FoundFile, name: string, image: Size, group: LoadGroup) {
  try {
    const twin = await group.found(withOtherExtension(url));
    const page = parseAtlas(twin.file).find((page) => page.name === name);
    return page?.width === image.width && page.height === image.height ? twin : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Reconciles a page with an image of another size than the atlas states, and returns the image to draw from. For a
 * stale atlas, sets `atlas.replacement` and throws.
 */
export async function fitAtlasPage(
  page: AtlasPage,
  loaded: LoadedImage,
  atlas: FoundAtlas,
  group: LoadGroup,
  isInUse: boolean,
): Promise<LoadedImage> {
  const { image, url, pma } = loaded;
  const { name, width, height } = page;
  const stated = width ? `states ${sizeInWords(page)}` : 'states no size';
  const sizes = `${stated} for ${name}, which has ${sizeInWords(image)}`;

  const twin = width && atlas.isGuess && (await matchingAlternative(atlas, name, image, group));
  if (twin) {
    atlas.replacement = twin;
    const remedy = `Delete it, or name ${twin.file.name} with "atlas".`;
    throw atlas.file.error('bad-atlas', `is stale: it ${sizes}. ${remedy}`);
  }

  // A region of a page that repeats may be larger than the page.
  const areas = page.regions.map(packedArea);
  const fit = judgeFit(image, page, areas, { mayStretch: true }) ?? (page.repeat && !width && 'cropped');
  if (!fit) {
    const remedy = 'Export the atlas and its images again, together.';
    throw atlas.file.error('bad-atlas', `${sizes}, and its regions do not fit that image. ${remedy}`);
  }
  if (fit === 'resized') return loaded;
  if (!isInUse) {
    Object.assign(page, { width: image.width, height: image.height });
    return loaded;
  }
  // The skeleton has been read with the stated size, so the image is given that size again.
  const premultiplyAlpha = pma ? 'none' : 'premultiply';
  const restored = await createImageBitmap(image, 0, 0, width, height, { premultiplyAlpha });
  return shareImage(url, { image: restored, pma }, group);
}
