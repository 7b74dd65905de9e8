import type { Problem } from '../shared/errors.js';
import { lazy } from '../shared/lazy.js';
import { compareMinors, minorOf, skeletonVersion, skelVersion } from '../versions/skeleton-version.js';
import { headOf } from './content.js';
import type { LoadedFile } from './load-file.js';
import { readAs } from './read-as.js';

export const jsonChecks = lazy('checking JSON', () => import('./skeleton-json.js'));
const upgrading = lazy('old exports', () => import('./upgrade-file.js'));

/** A skeleton file's content, whatever its name and MIME type. */
export interface SkeletonFile {
  /** Parsed JSON, or the bytes of a `.skel`. An old or mislabelled file is converted to JSON that a core reads. */
  skeleton: object;
  /** What the file states. */
  version: string | undefined;
  /** The Spine minor whose runtime reads `skeleton`. */
  minor: string | undefined;
  binary: boolean;
  /** `undefined` for the bytes of a `.skel`, where only a runtime can tell. */
  needsImages: boolean | undefined;
  warnings?: Problem[];
}

const isTooOld = (version: string, binary: boolean) => compareMinors(version, binary ? '3.8' : '3.7') < 0;

/** The version, if the first bytes of a skeleton's file are enough to tell which core reads it. */
export function sniffVersion(bytes: Uint8Array): { version: string; binary: boolean } | undefined {
  const ofSkel = skeletonVersion(bytes);
  const binary = ofSkel !== undefined;
  const version =
    ofSkel ?? /^\{\s*"skeleton"\s*:\s*\{[^{}]*"spine"\s*:\s*"(\d+\.\d[^"\\]*)"/.exec(headOf(bytes))?.[1];
  return version && !isTooOld(version, binary) ? { version, binary } : undefined;
}

export async function readSkeletonFile(file: LoadedFile): Promise<SkeletonFile> {
  const binary = skelVersion(file.bytes) !== undefined;
  const json = binary ? undefined : await jsonChecks.load();
  const content = json ? await readAs(file, 'a Spine skeleton', json.readJson) : file.bytes;
  const version = skeletonVersion(content);
  const stated = minorOf(version) ?? '0.0';
  const isAsStated = !isTooOld(stated, binary) && !json?.isMislabelled(content, stated);
  const read = isAsStated ? { skeleton: content } : (await upgrading.load()).upgradeFile(file, content);
  const { skeleton } = read;
  const needsImages =
    skeleton === file.bytes ? undefined : (await jsonChecks.load()).imageAttachments(skeleton).length > 0;
  return { ...read, version, minor: minorOf(skeletonVersion(skeleton)), binary, needsImages };
}
