import { isRecord } from '../shared/is-record.js';
import { skeletonVersion } from '../versions/skeleton-version.js';
import { headOf, isImage, isSkeletonJson } from './content.js';
import type { LoadedFile } from './load-file.js';
import { silentFault } from './silent-faults.js';

/** What a file holds, whatever its name and MIME type. */
export interface SkeletonFile {
  /** Parsed JSON, or the bytes of a `.skel`. */
  skeleton: object;
  version: string | undefined;
  binary: boolean;
  /** `undefined` for a `.skel`, where only a runtime can tell. */
  needsImages: boolean | undefined;
}

/** The version, if the first bytes of a skeleton's file are enough to tell. */
export function sniffVersion(bytes: Uint8Array): { version: string; binary: boolean } | undefined {
  const binary = skeletonVersion(bytes);
  const version =
    binary ?? /^\{\s*"skeleton"\s*:\s*\{[^{}]*"spine"\s*:\s*"(\d+\.\d[^"\\]*)"/.exec(headOf(bytes))?.[1];
  return version ? { version, binary: binary !== undefined } : undefined;
}

export async function readSkeletonFile(file: LoadedFile): Promise<SkeletonFile> {
  const { bytes } = file;
  const binaryVersion = skeletonVersion(bytes);
  if (binaryVersion) return { skeleton: bytes, version: binaryVersion, binary: true, needsImages: undefined };

  file.check('bad-skeleton');
  const json = /^[{[/]/.test(headOf(bytes) || '{') ? await file.json('bad-skeleton') : undefined;
  if (!isSkeletonJson(json)) {
    const remedy = 'Use the .json or .skel that Spine writes with "Export".';
    throw file.error('bad-skeleton', `${whatElse(file, json)}. ${remedy}`);
  }
  const fault = silentFault(json);
  if (fault) throw file.error('bad-skeleton', `${fault}. Export it again from Spine.`);
  return { skeleton: json, version: skeletonVersion(json), binary: false, needsImages: needsImages(json) };
}

function whatElse({ name, bytes }: LoadedFile, json: unknown): string {
  if (isRecord(json) && json.frames) return 'is a sprite sheet, for <sprite-anim>, and not a skeleton';
  if (isRecord(json) && json.bundles) return 'is a manifest, for <spine-layout>, and not a skeleton';
  if (json) return 'is JSON, but not a skeleton: it has no "bones"';
  if (isImage(bytes)) return 'is an image, and not a skeleton';
  if (/^\s*size\s*:/m.test(headOf(bytes))) return 'is an atlas, and not a skeleton';
  if (/\.spine$/i.test(name)) return "is the Spine editor's project, and not an export";
  return 'is not a Spine skeleton, or its start is damaged';
}

const IMAGE_TYPES: unknown[] = [undefined, 'region', 'mesh', 'linkedmesh', 'weightedmesh', 'skinnedmesh'];

function valuesOf(value: unknown): unknown[] {
  return typeof value === 'object' && value ? Object.values(value) : [];
}

function needsImages({ skins }: Record<string, unknown>): boolean {
  // Before 3.8, skins are an object of slots by skin name.
  const slotsBySkin = Array.isArray(skins)
    ? skins.filter(isRecord).map((skin) => skin.attachments)
    : valuesOf(skins);
  return slotsBySkin
    .flatMap(valuesOf)
    .some((slot) =>
      valuesOf(slot).some((attachment) => isRecord(attachment) && IMAGE_TYPES.includes(attachment.type)),
    );
}
