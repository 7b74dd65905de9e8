import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The installed packages that some files belong to: each one's manifest, plus its `folder`. */
export function packagesOf(files) {
  const folders = files
    .map((file) => /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0])
    .filter(Boolean);
  return [...new Set(folders)]
    .sort()
    .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')), folder }));
}
