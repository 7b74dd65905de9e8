import { readFileSync } from 'node:fs';
import { sep } from 'node:path';

/**
 * A small change to a package's source, made as it is bundled.
 *
 * @typedef {{ file: RegExp, find: string | RegExp, replace: string | Function, why: string }} Patch
 */

const patchesFor = (patches, path) =>
  patches.filter(({ file }) => path.replaceAll(sep, '/').search(file) >= 0);

/** A file's text with its patches. Throws when the text that one of them changes is gone. */
export function readPatched(patches, path) {
  let text = readFileSync(path, 'utf8');
  for (const { find, replace, why } of patchesFor(patches, path)) {
    const isThere = typeof find === 'string' ? text.includes(find) : text.search(find) >= 0;
    if (!isThere) throw new Error(`${path} no longer holds \`${find}\`. Its patch is there because: ${why}`);
    text = text.replace(find, replace);
  }
  return text;
}

export function applyPatches(patches) {
  return {
    name: 'apply-patches',
    setup(build) {
      build.onLoad({ filter: /node_modules/, namespace: 'file' }, ({ path }) =>
        patchesFor(patches, path).length ? { contents: readPatched(patches, path) } : undefined,
      );
    },
  };
}

/** A patch whose file has moved would otherwise lapse in silence. */
export function assertAllApplied(patches, inputs) {
  const applied = new Set(inputs.flatMap((input) => patchesFor(patches, `/${input}`)));
  const lapsed = patches.find((patch) => !applied.has(patch));
  if (lapsed) throw new Error(`No stack holds ${lapsed.file}. Its patch is there because: ${lapsed.why}`);
}
