import { isSpineStageError } from '../shared/errors.js';
import { isRecord } from '../shared/is-record.js';
import { parseAtlas } from './atlas.js';
import { headOf } from './content.js';
import { loadFile, type LoadedFile } from './load-file.js';
import { isManifest } from './manifest.js';
import type { LoadOptions } from './options.js';
import { isNesting, skeletonIdsFor, slotNamesOf } from './slot-names.js';
import { readSkeletonFile } from './skeleton-file.js';

export type Identity =
  | {
      kind: 'skeleton';
      version: string | undefined;
      binary: boolean;
      slots: string[];
      /** The ids that its `spine_` slots may mean. */
      nests: string[];
    }
  | { kind: 'atlas' | 'manifest' | 'sheet' };

async function asSkeleton(file: LoadedFile): Promise<Identity> {
  const read = await readSkeletonFile(file);
  const slots = slotNamesOf(read);
  const nests = [...new Set(slots.filter(isNesting).flatMap(skeletonIdsFor))];
  return { kind: 'skeleton', version: read.version, binary: read.binary, slots, nests };
}

async function asOther(file: LoadedFile): Promise<Identity | undefined> {
  if (!headOf(file.bytes).startsWith('{')) return parseAtlas(file) && { kind: 'atlas' };
  const json = await file.json('bad-settings');
  if (isManifest(json)) return { kind: 'manifest' };
  return isRecord(json) && json.meta && (json.frames ?? json.textures) ? { kind: 'sheet' } : undefined;
}

/** What a file is, by its content, for a tool that is given a folder. `undefined` for a broken one or any other. */
export async function identify(src: string, options: LoadOptions = {}): Promise<Identity | undefined> {
  const lease = await loadFile(src, options);
  lease.release();
  for (const read of [asSkeleton, asOther]) {
    try {
      return await read(lease.value);
    } catch (error) {
      if (!isSpineStageError(error)) throw error;
    }
  }
  return undefined;
}
