import { readdir, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';

const MAX_ENTRIES = 20_000;
const POLL_MS = 200;
/** A large folder is looked at less often: this many times as long as a look takes. */
const REST_RATIO = 5;

const isListed = ({ name }) => !name.startsWith('.') && name !== 'node_modules';

/** What changes when a file is written. `undefined` for a link that leaves the folder, or a file that has gone. */
async function stampOf(root, path, entry) {
  try {
    const file = entry.isSymbolicLink() ? await realpath(join(root, path)) : join(root, path);
    if (!file.startsWith(join(root, sep))) return undefined;
    const stats = await stat(file);
    return stats.isFile() ? `${stats.size}-${stats.mtimeMs}` : undefined;
  } catch {
    return undefined;
  }
}

/** `files` are pairs of a path and its stamp, shallowest first. `partial` says that there are more. */
async function listFolder(folder) {
  const root = await realpath(folder).catch(() => folder);
  const files = [];
  const folders = [''];
  let room = MAX_ENTRIES;
  for (const prefix of folders) {
    const entries = (await readdir(join(root, prefix), { withFileTypes: true }).catch(() => [])).filter(
      isListed,
    );
    const stamping = entries.slice(0, room).map(async (entry) => {
      const path = prefix + entry.name;
      if (entry.isDirectory()) folders.push(`${path}/`);
      return [path, entry.isDirectory() ? undefined : await stampOf(root, path, entry)];
    });
    files.push(...(await Promise.all(stamping)).filter(([, stamp]) => stamp));
    room -= entries.length;
    if (room < 0) break;
  }
  return { files, partial: room < 0 };
}

/**
 * Reports a folder's listing now, and then whenever it has changed and come to rest, so that the files of
 * one export arrive together. It polls: `fs.watch` is deaf on network drives, and once the folder is replaced.
 */
export async function watchFolder(folder, signal, onListing) {
  let reported;
  let previous;
  while (!signal.aborted) {
    const start = performance.now();
    const listing = await listFolder(folder);
    const isAtRest = !previous || isDeepStrictEqual(listing, previous);
    if (isAtRest && !isDeepStrictEqual(listing, reported)) onListing((reported = listing));
    previous = listing;
    await sleep(Math.max(POLL_MS, REST_RATIO * (performance.now() - start)));
  }
}
