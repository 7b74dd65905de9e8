import { SpineStageError, isSpineStageError, messageOf } from '../shared/errors.js';
import { isBinarySkeleton } from '../versions/skeleton-version.js';
import type { SkeletonSource } from '../ports/index.js';
import type { Binding } from './binding.js';
import type * as spine from './spine-ts.js';

// By the runtime's class and not by its binding, since each engine binds a runtime anew.
const parsed = new WeakMap<SkeletonSource, Map<unknown, spine.SkeletonData>>();

export function readSkeleton(binding: Binding, source: SkeletonSource): spine.SkeletonData {
  const byRuntime = parsed.get(source) ?? new Map<unknown, spine.SkeletonData>();
  const data = byRuntime.get(binding.classes.SkeletonData) ?? parse(binding, source);
  parsed.set(source, byRuntime.set(binding.classes.SkeletonData, data));
  return data;
}

function parse(binding: Binding, source: SkeletonSource): spine.SkeletonData {
  const { AtlasAttachmentLoader, SkeletonJson, SkeletonBinary } = binding.classes;
  const { name, skeleton } = source;
  const loader = new AtlasAttachmentLoader({ findRegion: regionFinder(binding, source) });
  const isBinary = isBinarySkeleton(skeleton);
  try {
    if (!isBinary) return new SkeletonJson(loader).readSkeletonData(skeleton);
    if (!SkeletonBinary) throw new Error('it reads JSON only');
    return new SkeletonBinary(loader).readSkeletonData(ownBytes(skeleton));
  } catch (cause) {
    if (isSpineStageError(cause)) throw cause;
    const flaw =
      isBinary && cause instanceof RangeError
        ? 'is cut off or damaged: it ends before its skeleton does'
        : `could not be read by the Spine ${binding.info.minor} runtime (${messageOf(cause).slice(0, 200)})`;
    throw new SpineStageError('bad-skeleton', `${name} ${flaw}. Export it again from Spine.`, { cause });
  }
}

/** The readers view the whole buffer beneath their bytes, whatever part of it those are. */
function ownBytes(skeleton: ArrayBuffer | Uint8Array): Uint8Array {
  const isWhole = !ArrayBuffer.isView(skeleton) || skeleton.byteLength === skeleton.buffer.byteLength;
  return isWhole && ArrayBuffer.isView(skeleton) ? skeleton : new Uint8Array(skeleton);
}

/** Runtimes differ on a missing region: some throw, and some draw nothing and say nothing. */
function regionFinder(binding: Binding, source: SkeletonSource): (name: string) => spine.Region {
  const regions = new Map<string, spine.Region>();
  // Names may be composed or decomposed, as macOS writes those of files.
  for (const region of readAtlas(binding, source).regions.toReversed()) {
    regions.set(region.name.trim().normalize(), region);
  }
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

function readAtlas(binding: Binding, { name, atlasText, textures }: SkeletonSource): spine.Atlas {
  if (!atlasText.trim()) return { regions: [] };
  try {
    return binding.readAtlas(atlasText.replace(/^\uFEFF/, ''), (page) => {
      const texture = Object.hasOwn(textures, page) ? textures[page] : undefined;
      if (texture) return texture;
      const given = Object.keys(textures).map((key) => `"${key}"`);
      const message = `The atlas of ${name} has a page "${page}", and no texture was given for it.`;
      throw new SpineStageError('bad-atlas', `${message} Textures given: ${given.join(', ') || 'none'}.`);
    });
  } catch (cause) {
    if (isSpineStageError(cause)) throw cause;
    const message = `The atlas of ${name} could not be read (${messageOf(cause)}). Export it again from Spine.`;
    throw new SpineStageError('bad-atlas', message, { cause });
  }
}
