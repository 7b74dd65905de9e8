import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { publicFile } from '../scripts/server/static-files.js';

const MAX_ENTRIES = 20_000;
/** An export is taken to be over once nothing has changed for this long. */
const QUIET_MS = 200;
/** A file that never stops changing, such as a log, holds a listing back no longer than this. */
const MAX_WAIT_MS = 2000;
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
 * Gives a function that resolves with the folder's listing. A folder that has changed first comes to rest, so
 * that the files of one export arrive together. It looks each time: `fs.watch` misses changes on network
 * drives and in a replaced folder.
 */
export function watchFolder(folder) {
  let listing;
  let looking;
  let restsUntil = 0;

  async function look() {
    const start = performance.now();
    let [previous, latest] = [listing, await listFolder(folder)];
    const lookedAt = performance.now();
    while (previous && !isDeepStrictEqual(latest, previous) && performance.now() < lookedAt + MAX_WAIT_MS) {
      await sleep(QUIET_MS);
      [previous, latest] = [latest, await listFolder(folder)];
    }
    restsUntil = performance.now() + REST_RATIO * (lookedAt - start);
    looking = undefined;
    return (listing = latest);
  }

  return async () => (performance.now() < restsUntil ? listing : (looking ??= look()));
}
