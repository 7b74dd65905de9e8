import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../shared.js';

const STAMPS = join(ROOT, '.cache/stamps');
const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file));

function fingerprint({ inputs, outputs }) {
  const scripts = ['scripts/build', 'patches'].flatMap(filesIn);
  const hash = createHash('sha1');
  for (const file of ['package-lock.json', 'tsconfig.json', ...scripts, ...inputs, ...outputs]) {
    const stats = statSync(resolve(ROOT, file), { throwIfNoEntry: false });
    hash.update(`${file} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/** Whether a build's inputs and outputs, the build scripts and the patches are all as they were when it was made. */
export function isFresh(name) {
  const path = join(STAMPS, `${name}.json`);
  if (!existsSync(path)) return false;
  const stamp = JSON.parse(readFileSync(path, 'utf8'));
  return stamp.fingerprint === fingerprint(stamp);
}

export function writeStamp(name, files) {
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(join(STAMPS, `${name}.json`), JSON.stringify({ ...files, fingerprint: fingerprint(files) }));
}
