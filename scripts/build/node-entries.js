import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shared.js';

const NAVIGATOR = `export const isLent = !('navigator' in globalThis);
if (isLent) globalThis.navigator = { userAgent: '' };
`;

const entry = (name) => `import { isLent } from './node-navigator.js';
export * from './${name}.js';
if (isLent) delete globalThis.navigator;
`;

/** Pixi 8 reads `navigator` as it loads, and Node 20 has none. These entries lend it one for that long. */
export function writeNodeEntries() {
  writeFileSync(join(ROOT, 'dist/node-navigator.js'), NAVIGATOR);
  for (const name of ['index', 'pixi8']) writeFileSync(join(ROOT, `dist/node-${name}.js`), entry(name));
}
