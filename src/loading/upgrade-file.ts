import { messageOf, type Problem } from '../shared/errors.js';
import { cached } from '../shared/memo.js';
import { minorOf, skeletonVersion } from '../versions/skeleton-version.js';
import { skelToJson } from '../versions/upgrade/skel-to-json.js';
import { upgradeJson } from '../versions/upgrade/upgrade-json.js';
import type { LoadedFile } from './load-file.js';

const MOST_LOSSES_NAMED = 3;

const upgraded = new WeakMap<LoadedFile, { skeleton: object; warnings: Problem[] }>();

/** JSON that one of our cores reads, for a file that none does. `content` is its parsed JSON, or its bytes. */
export function upgradeFile(file: LoadedFile, content: object): { skeleton: object; warnings: Problem[] } {
  return cached(upgraded, file, () => {
    const { json, losses } = upgrade(file, content);
    const more = losses.length - MOST_LOSSES_NAMED;
    const message =
      `${file.name} is an old export, and may not be posed as it was: ` +
      `${losses.slice(0, MOST_LOSSES_NAMED).join('; ')}${more > 0 ? `; and ${more} more` : ''}. ` +
      'If that shows, correct it in Spine 3.7 or later, and export it again.';
    return { skeleton: json, warnings: losses.length ? [{ code: 'old-export', message }] : [] };
  });
}

function upgrade(file: LoadedFile, content: object): ReturnType<typeof upgradeJson> {
  const version = skeletonVersion(content);
  const minor = minorOf(version);
  if (!(content instanceof Uint8Array)) return unlessDamaged(file, () => upgradeJson(content));
  if (minor === '3.6' || minor === '3.7')
    return unlessDamaged(file, () => upgradeJson(skelToJson(content, minor)));
  throw file.error(
    'unsupported-version',
    `is a Spine ${version} .skel, and no .skel from before 3.6 is read. Export it as JSON, which plays.`,
  );
}

function unlessDamaged<T>(file: LoadedFile, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const flaw = `is cut off or damaged: ${messageOf(cause).slice(0, 200)}. Export it again from Spine.`;
    throw file.error('bad-skeleton', flaw, cause);
  }
}
