// The checks that only a JSON export needs, which a page with a `.skel` never downloads.
import { isRecord } from '../shared/is-record.js';
import { CORE_MINORS, needsUpgrade } from '../versions/format-signs.js';
import { isSkeletonJson } from '../versions/skeleton-version.js';
import { headOf, UNREADABLE } from './content.js';
import type { LoadedFile } from './load-file.js';
import { silentFault } from './silent-faults.js';

/** An export of a later Spine than ours is refused by its version, whatever its content. */
export const isMislabelled = (json: object, minor: string) =>
  CORE_MINORS.includes(minor) && needsUpgrade(json, minor);

export async function readJson(file: LoadedFile): Promise<object> {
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
