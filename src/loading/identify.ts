import { isSpineStageError } from '../shared/errors.js';
import { isRecord } from '../shared/is-record.js';
import { parseAtlas } from './atlas.js';
import { jsonOf } from './file-json.js';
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

function asSkeleton(file: LoadedFile): Identity {
  const read = readSkeletonFile(file);
  const slots = slotNamesOf(read);
  const nests = [...new Set(slots.filter(isNesting).flatMap(skeletonIdsFor))];
  return { kind: 'skeleton', version: read.version, binary: read.binary, slots, nests };
}

function asOtherJson(file: LoadedFile): Identity | undefined {
  const json = jsonOf(file, 'bad-settings');
  if (isManifest(json)) return { kind: 'manifest' };
  return isRecord(json) && json.meta && (json.frames ?? json.textures) ? { kind: 'sheet' } : undefined;
}

function asAtlas(file: LoadedFile): Identity {
  parseAtlas(file);
  return { kind: 'atlas' };
}

/** What a file is, by its content, for a tool that is given a folder. `undefined` for a broken one or any other. */
export async function identify(src: string, options: LoadOptions = {}): Promise<Identity | undefined> {
  const lease = await loadFile(src, options);
  lease.release();
  for (const read of [asSkeleton, asOtherJson, asAtlas]) {
    try {
      return read(lease.value);
    } catch (error) {
      if (!isSpineStageError(error)) throw error;
    }
  }
  return undefined;
}
