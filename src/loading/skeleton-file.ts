import type { Problem } from '../shared/errors.js';
import { lazy } from '../shared/lazy.js';
import { isRecord } from '../shared/is-record.js';
import { CORE_MINORS, needsUpgrade } from '../versions/format-signs.js';
import {
  compareMinors,
  isSkeletonJson,
  minorOf,
  skeletonVersion,
  skelVersion,
} from '../versions/skeleton-version.js';
import { headOf, UNREADABLE } from './content.js';
import type { LoadedFile } from './load-file.js';
import { readAs } from './read-as.js';
import { silentFault } from './silent-faults.js';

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
  const content = binary ? file.bytes : await readAs(file, 'a Spine skeleton', readJson);
  const version = skeletonVersion(content);
  const stated = minorOf(version) ?? '0.0';
  // An export of a later Spine than ours is refused by its version, whatever its content.
  const isAsStated =
    !isTooOld(stated, binary) && (binary || !CORE_MINORS.includes(stated) || !needsUpgrade(content, stated));
  const read = isAsStated ? { skeleton: content } : (await upgrading.load()).upgradeFile(file, content);
  const { skeleton } = read;
  const needsImages = skeleton === file.bytes ? undefined : imageAttachments(skeleton).length > 0;
  return { ...read, version, minor: minorOf(skeletonVersion(skeleton)), binary, needsImages };
}

async function readJson(file: LoadedFile): Promise<object> {
  file.check('bad-skeleton');
  const json = /^[{[/]/.test(headOf(file.bytes) || '{') ? await file.json('bad-skeleton') : undefined;
  if (!isSkeletonJson(json)) throw file.error('bad-skeleton', UNREADABLE);
  const fault = silentFault(json);
  if (fault) throw file.error('bad-skeleton', `${fault}. Export it again from Spine.`);
  return json;
}

const IMAGE_TYPES: unknown[] = [undefined, 'region', 'mesh', 'linkedmesh'];

function valuesOf(value: unknown): unknown[] {
  return typeof value === 'object' && value ? Object.values(value) : [];
}

/** The attachments of a skeleton's JSON that show an image, each with its name in its slot. */
export function imageAttachments({ skins }: { skins?: unknown }): [string, Record<string, unknown>][] {
  // Before 3.8, skins are an object of slots by skin name.
  const slotsBySkin = Array.isArray(skins)
    ? skins.filter(isRecord).map((skin) => skin.attachments)
    : valuesOf(skins);
  return slotsBySkin
    .flatMap(valuesOf)
    .filter(isRecord)
    .flatMap((slot) => Object.entries(slot))
    .filter(
      (entry): entry is [string, Record<string, unknown>] =>
        isRecord(entry[1]) && IMAGE_TYPES.includes(entry[1].type),
    );
}
