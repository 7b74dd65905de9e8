import { messageOf, type Problem } from '../shared/errors.js';
import { cached } from '../shared/memo.js';
import { minorOf, skeletonVersion } from '../versions/skeleton-version.js';
import { attachmentsOf, type OldJson } from '../versions/upgrade/old-json.js';
import { OLD_SKEL_MINORS, skelToJson } from '../versions/upgrade/skel-to-json.js';
import { upgradeJson } from '../versions/upgrade/upgrade-json.js';
import type { LoadedFile } from './load-file.js';

const ATTACHMENT_TYPES = ['region', 'boundingbox', 'mesh', 'linkedmesh', 'path', 'point', 'clipping'];

const upgraded = new WeakMap<LoadedFile, { skeleton: object; warnings: Problem[] }>();

/** Converts a file that no core reads to JSON that one does. `content` is the file's parsed JSON, or its bytes. */
export function upgradeFile(file: LoadedFile, content: object): { skeleton: object; warnings: Problem[] } {
  return cached(upgraded, file, () => {
    const skeleton = upgrade(file, content);
    const types = new Set(attachmentsOf(skeleton).map(({ type = 'region' }) => type));
    const dropped = [...types].filter((type) => !ATTACHMENT_TYPES.includes(type)).map((type) => `"${type}"`);
    const message =
      `${file.name} has attachments of the type ${dropped.join(' and ')}, which Spine has dropped, and plays without them. ` +
      'Replace them in Spine 3.7 or later, and export it again.';
    return { skeleton, warnings: dropped.length ? [{ code: 'old-export', message }] : [] };
  });
}

function upgrade(file: LoadedFile, content: object): OldJson {
  const isSkel = content instanceof Uint8Array;
  const version = skeletonVersion(content);
  // A `.skel` with no version says "Dev", as only Spine 2.1 did.
  const minor = minorOf(version) ?? '2.1';
  const unsupported = (why: string, cause?: unknown) =>
    file.error(
      'unsupported-version',
      `is a Spine ${version} .skel, ${why}. Export it as JSON, which plays.`,
      cause,
    );
  if (isSkel && !OLD_SKEL_MINORS.includes(minor)) throw unsupported('whose layout is not read');
  try {
    return upgradeJson(isSkel ? skelToJson(content, minor) : content);
  } catch (cause) {
    if (isSkel && /^3\.[1-5]$/.test(minor))
      throw unsupported('which is damaged, or from a release with another layout than the rest', cause);
    const flaw = `is cut off or damaged: ${messageOf(cause).slice(0, 200)}. Export it again from Spine.`;
    throw file.error('bad-skeleton', flaw, cause);
  }
}
