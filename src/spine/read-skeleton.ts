import type { AtlasPage, AtlasRegion, SkeletonSource, Texture } from '../ports/index.js';
import { SpineStageError, isSpineStageError, messageOf, type Problem } from '../shared/errors.js';
import { cached } from '../shared/memo.js';
import { regionFinder } from '../shared/regions.js';
import { withEventDefaults } from '../versions/event-defaults.js';
import { isBinarySkeleton } from '../versions/skeleton-version.js';
import type * as spine from './spine-ts.js';

export type PageTextures = ReadonlyMap<AtlasPage, Texture>;

const MAX_NAMED = 3;

/** The problems of an export that did not stop it from being read. */
export const warningsOfData = new WeakMap<spine.SkeletonData, readonly Problem[]>();

const pagesOfSources = new WeakMap<SkeletonSource, PageTextures>();

/** The pages of a source's atlas, each with its texture. A game's own source must have been through `withPages`. */
export function pagesOf(source: SkeletonSource): PageTextures {
  return cached(pagesOfSources, source, () => {
    const pages = new Map<AtlasPage, Texture>();
    const fill = () =>
      source.pages?.forEach((page) => pages.set(page, source.textures[page.name] as Texture));
    fill();
    source.texturesChanged?.add(fill);
    return pages;
  });
}

/** Parses a source with a core. `toRegion` gives each region the form that the core's attachments need. */
export function parseSkeleton(
  classes: spine.SpineClasses,
  minor: string,
  source: SkeletonSource,
  toRegion: (region: AtlasRegion) => spine.Region,
): spine.SkeletonData {
  const { name, warnings = [] } = source;
  const pages = [...pagesOf(source).keys()];
  const findRegion = regionFinder(pages);
  const [asked, missing] = [new Set<string>(), new Set<string>()];
  const lacks = (flaw: string) => {
    const names = [...missing].slice(0, MAX_NAMED).map((path) => `"${path}"`);
    const more = missing.size > MAX_NAMED ? ` and ${missing.size - MAX_NAMED} more` : '';
    return `${name} needs the image ${names.join(', ')}${more}, ${flaw}. Use the atlas that was exported with it.`;
  };

  // Runtimes differ on a missing region: some throw, and some draw nothing and say nothing.
  const data = readData(classes, minor, source, (path) => {
    const region = findRegion(path);
    asked.add(path);
    if (region) return toRegion(region);
    missing.add(path);
    const other = pages[0]?.regions[0];
    if (other) return toRegion({ ...other, name: path, width: 0, height: 0 });
    throw source.missingAtlas ?? new SpineStageError('bad-atlas', lacks('but it has no atlas'));
  });
  if (missing.size > asked.size / 2)
    throw new SpineStageError('bad-atlas', lacks('but its atlas has no such region'));

  // A mesh keeps its shape whatever its region's size.
  for (const attachment of missing.size ? data.skins.flatMap(attachmentsIn) : []) {
    const { path = '', color } = attachment as spine.MeshAttachment & { path?: string };
    if (missing.has(path)) color.a = 0;
  }
  const message = lacks('which its atlas lacks, and plays without');
  warningsOfData.set(data, missing.size ? [...warnings, { code: 'missing-region', message }] : warnings);
  return data;
}

const attachmentsIn = (skin: spine.Skin) => skin.attachments.flatMap((slot) => Object.values(slot ?? {}));

function readData(
  { AtlasAttachmentLoader, SkeletonJson, SkeletonBinary }: spine.SpineClasses,
  minor: string,
  { name, skeleton }: SkeletonSource,
  findRegion: (path: string) => spine.Region,
): spine.SkeletonData {
  const loader = new AtlasAttachmentLoader({ findRegion });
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

/** The readers view the whole buffer beneath their bytes, and ignore the array's offset and length. */
export function ownBytes(skeleton: ArrayBuffer | Uint8Array): Uint8Array {
  const isWhole = !ArrayBuffer.isView(skeleton) || skeleton.byteLength === skeleton.buffer.byteLength;
  return isWhole && ArrayBuffer.isView(skeleton) ? skeleton : new Uint8Array(skeleton);
}
