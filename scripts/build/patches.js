// Applies the diffs in `patches/` as packages are bundled. `node_modules` stays as published, because the
// tests of a game's own runtimes need it so.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { applyPatch, parsePatch } from 'diff';
import { ROOT } from './shared.js';

const PATCHES = join(ROOT, 'patches');

/** The patched text of each file that a patch names, by its path. Throws for a patch that no longer applies. */
function patchedFiles(prefix) {
  const texts = new Map();
  for (const name of readdirSync(PATCHES).filter((name) => name.startsWith(prefix))) {
    for (const diff of parsePatch(readFileSync(join(PATCHES, name), 'utf8'))) {
      const file = diff.oldFileName.replace(/^a\//, '');
      const path = join(ROOT, 'node_modules', file);
      const text = applyPatch(texts.get(path) ?? readFileSync(path, 'utf8'), diff);
      if (text === false) throw new Error(`patches/${name} no longer applies to ${file}.`);
      texts.set(path, text);
    }
  }
  return texts;
}

/** `prefix` chooses the patches by name: `spine` or `pixi`. */
export function patchPackages(prefix) {
  const texts = patchedFiles(prefix);
  return {
    name: 'patch-packages',
    load: { filter: { id: /node_modules/ }, handler: (id) => texts.get(id) },
  };
}
