import { parseAtlasText } from '../loading/atlas.js';
import type { AtlasPage, AtlasRegion, SkeletonSource, Texture } from '../ports/index.js';
import { SpineStageError, isSpineStageError, messageOf } from '../shared/errors.js';
import { withEventDefaults } from '../versions/event-defaults.js';
import { isBinarySkeleton } from '../versions/skeleton-version.js';
import { markPremultiplied } from './page-textures.js';
import type * as spine from './spine-ts.js';

export type PageTextures = ReadonlyMap<AtlasPage, Texture>;

const pagesOfSources = new WeakMap<SkeletonSource, PageTextures>();

/** The pages of a source's atlas, each with its texture. */
export function pagesOf(source: SkeletonSource): PageTextures {
  const known = pagesOfSources.get(source);
  if (known) return known;

  const { name, atlasText, textures } = source;
  const fault = (flaw: string) => new SpineStageError('bad-atlas', `The atlas of ${name} ${flaw}`);
  const pages = new Map<AtlasPage, Texture>();
  for (const page of source.pages ?? parseAtlasText(atlasText, fault)) {
    const texture = Object.hasOwn(textures, page.name) ? textures[page.name] : undefined;
    if (!texture) {
      const given = Object.keys(textures).map((key) => `"${key}"`);
      const missing = `has a page "${page.name}", and no texture was given for it.`;
      throw fault(`${missing} Textures given: ${given.join(', ') || 'none'}.`);
    }
    page.width ||= texture.width;
    page.height ||= texture.height;
    if (page.pma) markPremultiplied(texture);
    pages.set(page, texture);
  }
  pagesOfSources.set(source, pages);
  return pages;
}

/** Has a core read a source. `toRegion` gives each region the form that the core's attachments need. */
export function parseSkeleton(
  classes: spine.SpineClasses,
  minor: string,
  source: SkeletonSource,
  toRegion: (region: AtlasRegion) => spine.Region,
): spine.SkeletonData {
  const { AtlasAttachmentLoader, SkeletonJson, SkeletonBinary } = classes;
  const { name, skeleton } = source;
  const findRegion = regionFinder(source);
  const loader = new AtlasAttachmentLoader({ findRegion: (path) => toRegion(findRegion(path)) });
  const isBinary = isBinarySkeleton(skeleton);
  try {
    if (!isBinary) return new SkeletonJson(loader).readSkeletonData(withEventDefaults(skeleton));
    if (!SkeletonBinary) throw new Error('it reads JSON only');
    return new SkeletonBinary(loader).readSkeletonData(ownBytes(skeleton));
  } catch (cause) {
    if (isSpineStageError(cause)) throw cause;
    const flaw =
      isBinary && cause instanceof RangeError
        ? 'is cut off or damaged: it ends before its skeleton does'
        : `could not be read by the Spine ${minor} runtime (${messageOf(cause).slice(0, 200)})`;
    throw new SpineStageError('bad-skeleton', `${name} ${flaw}. Export it again from Spine.`, { cause });
  }
}

/** The readers view the whole buffer beneath their bytes, whatever part of it those are. */
function ownBytes(skeleton: ArrayBuffer | Uint8Array): Uint8Array {
  const isWhole = !ArrayBuffer.isView(skeleton) || skeleton.byteLength === skeleton.buffer.byteLength;
  return isWhole && ArrayBuffer.isView(skeleton) ? skeleton : new Uint8Array(skeleton);
}

/** Runtimes differ on a missing region: some throw, and some draw nothing and say nothing. */
function regionFinder(source: SkeletonSource): (name: string) => AtlasRegion {
  const all = [...pagesOf(source).keys()].flatMap((page) => page.regions);
  // Names may be composed or decomposed, as macOS writes those of files.
  const regions = new Map(all.reverse().map((region) => [region.name.normalize(), region]));
  return (name) => {
    const region = regions.get(name.trim().normalize());
    if (region) return region;
    const remedy = 'Use the atlas that was exported with it.';
    const flaw = regions.size ? 'its atlas has no region of that name' : 'it has no atlas';
    throw new SpineStageError(
      'bad-atlas',
      `${source.name} needs the image "${name}", but ${flaw}. ${remedy}`,
    );
  };
}
