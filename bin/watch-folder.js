import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { publicFile } from '../scripts/server/static-files.js';

const MAX_ENTRIES = 20_000;
const POLL_MS = 200;
/** A large folder is looked at less often: this many times as long as a look takes. */
const REST_RATIO = 5;

const isListed = ({ name }) => !name.startsWith('.') && name !== 'node_modules';

/** A value that changes when a file is written. `undefined` for one that would not be served. */
async function stampOf(root, path) {
  const { stats } = await publicFile(root, path).catch(() => ({}));
  return stats?.isFile() ? `${stats.size}-${stats.mtimeMs}` : undefined;
}

/** `files` are pairs of a path and its stamp, shallowest first. `partial` says that there are more. */
async function listFolder(root) {
  const files = [];
  const folders = [''];
  let room = MAX_ENTRIES;
  for (const prefix of folders) {
    const all = await readdir(join(root, prefix), { withFileTypes: true }).catch(() => []);
    const entries = all.filter(isListed);
    const stamping = entries.slice(0, room).map(async (entry) => {
      const path = prefix + entry.name;
      if (entry.isDirectory()) folders.push(`${path}/`);
      return [path, entry.isDirectory() ? undefined : await stampOf(root, path)];
    });
    files.push(...(await Promise.all(stamping)).filter(([, stamp]) => stamp));
    room -= entries.length;
    if (room < 0) break;
  }
  return { files, partial: room < 0 };
}

/**
 * Reports a folder's listing now, and then whenever it has changed and come to rest, so that the files of
 * one export arrive together. It polls: `fs.watch` misses changes on network drives and in a replaced folder.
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
