import type { AtlasRegion } from '../ports/atlas.js';
import { isSpineStageError } from '../shared/errors.js';
import { isRecord } from '../shared/is-record.js';
import { lazy } from '../shared/lazy.js';
import { parseAtlas } from './atlas.js';
import { decodeText, headOf } from './content.js';
import { loadFile, type LoadedFile } from './load-file.js';
import { isManifest } from './manifest.js';
import type { LoadOptions } from './options.js';

export const skeletonIdentifier = lazy('identifying skeletons', () => import('./identify-skeleton.js'));

export type Identity =
  | {
      kind: 'skeleton';
      version: string | undefined;
      binary: boolean;
      slots: string[];
      /** The ids that its `spine_` slots may mean. */
      nests: string[];
      /** The regions that it needs of an atlas. A `.skel` gives them among other names. */
      regions: string[];
    }
  | { kind: 'atlas'; regions: string[] }
  | { kind: 'manifest' | 'sheet' };

const XML_SHEET = /<TextureAtlas[\s>]|<key>frames<\/key>\s*<dict/i;

/** libGDX gives the frames of an animation one name and an index each. Spine could not tell them apart. */
function hasSeries(regions: readonly AtlasRegion[]): boolean {
  const indexed = regions.filter(({ index }) => index >= 0);
  return new Set(indexed.map(({ name }) => name)).size < indexed.length;
}

function asAtlas(file: LoadedFile): Identity {
  const regions = parseAtlas(file).flatMap((page) => page.regions);
  return hasSeries(regions) ? { kind: 'sheet' } : { kind: 'atlas', regions: regions.map(({ name }) => name) };
}

function isJsonSheet({ meta, frames, textures }: Record<string, unknown>): boolean {
  const lists = (entries: unknown, key: string) =>
    Object.values(Object(entries) as object).some((entry) => isRecord(entry) && key in entry);
  return Boolean(meta && (frames ?? textures)) || lists(frames, 'frame') || lists(textures, 'frames');
}

async function asOther(file: LoadedFile): Promise<Identity | undefined> {
  const head = headOf(file.bytes);
  if (head.startsWith('<')) return XML_SHEET.test(decodeText(file.bytes)) ? { kind: 'sheet' } : undefined;
  if (!head.startsWith('{')) return asAtlas(file);
  const json = await file.json('bad-settings');
  if (isManifest(json)) return { kind: 'manifest' };
  return isRecord(json) && !json.bones && isJsonSheet(json) ? { kind: 'sheet' } : undefined;
}

/** What a file is, by its content, for a tool that is given a folder. `undefined` for a broken one or any other. */
export async function identify(src: string, options: LoadOptions = {}): Promise<Identity | undefined> {
  const lease = await loadFile(src, options);
  lease.release();
  const unlessBroken = (reading: Promise<Identity | undefined>) =>
    reading.catch((error: unknown) => {
      if (isSpineStageError(error)) return undefined;
      throw error;
    });
  return (
    (await unlessBroken(asOther(lease.value))) ??
    unlessBroken((await skeletonIdentifier.load()).asSkeleton(lease.value))
  );
}
