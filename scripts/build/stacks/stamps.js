import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from '../shared.js';

const STAMPS = join(ROOT, '.cache/stamps');
const SCRIPTS = join(ROOT, 'scripts/build');

function fingerprint({ inputs, outputs }) {
  const scripts = readdirSync(SCRIPTS, { recursive: true }).map((file) => join(SCRIPTS, file));
  const hash = createHash('sha1');
  for (const file of ['package-lock.json', 'tsconfig.json', ...scripts, ...inputs, ...outputs]) {
    const stats = statSync(resolve(ROOT, file), { throwIfNoEntry: false });
    hash.update(`${file} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/** The record of a build, unless one of its inputs, its outputs or the build scripts has changed since. */
export function freshStamp(name) {
  const path = join(STAMPS, `${name}.json`);
  if (!existsSync(path)) return undefined;
  const stamp = JSON.parse(readFileSync(path, 'utf8'));
  return stamp.fingerprint === fingerprint(stamp) ? stamp : undefined;
}

export function writeStamp(name, files) {
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(join(STAMPS, `${name}.json`), JSON.stringify({ ...files, fingerprint: fingerprint(files) }));
}
