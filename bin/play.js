import { opendir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { listen } from '../scripts/server/listen.js';
import { fail, readArguments } from './arguments.js';
import { openBrowser } from './open-browser.js';
import { playgroundOn } from './playground.js';

const USAGE = `Usage: spine-stage [folder] [--port <number>] [--no-open]
       spine-stage optimize <file or folder> --out <folder>
       spine-stage check [folder]

Plays the Spine exports and sprite sheets in a folder (by default, this one),
and reloads them whenever they are exported again.

  --port <number>  The port, on 127.0.0.1. By default, any free one.
  --no-open        Only print the address.

"optimize" makes small files to ship, and "check" finds what is broken. Each has a --help.`;

const OPTIONS = { port: { type: 'string', default: '0' }, 'no-open': { type: 'boolean' } };

const FOLDER_FAULTS = {
  ENOENT: 'does not exist. Check its spelling.',
  ENOTDIR: 'is a file. Give the folder that holds it.',
};

export async function run(args) {
  const { path = '.', port, 'no-open': staysClosed } = readArguments(args, OPTIONS, USAGE);
  if (!/^\d+$/.test(port) || port > 65_535) fail(`The port must be a number up to 65535, not "${port}".`);

  const folder = resolve(path);
  await opendir(folder).then(
    (opened) => opened.close(),
    ({ code }) => fail(`${folder} ${FOLDER_FAULTS[code] ?? `cannot be read (${code}).`}`),
  );

  const { url } = await listen(playgroundOn(folder), Number(port)).catch(({ code }) =>
    fail(`Cannot listen on port ${port} (${code}). Choose another with --port, or leave it out.`),
  );
  console.log(`${folder} is playing at ${url}\nExport again to reload it. Ctrl+C stops.`);
  if (!staysClosed) openBrowser(url);
}
