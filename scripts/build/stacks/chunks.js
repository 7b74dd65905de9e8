import { basename, relative, sep } from 'node:path';
import { ROOT } from '../shared.js';

const ENTRY = 'index.js';

/**
 * esbuild makes a chunk for each set of entry points that shares some code. A lazy chunk never runs before
 * the entry, and saying so keeps all of the entry's code together.
 */
export function lazyChunksFollowEntry(entry) {
  return {
    name: 'lazy-chunks-follow-entry',
    setup(build) {
      const specifier = (path) => `./${relative(ROOT, path).replaceAll(sep, '/')}`;
      build.onResolve({ filter: /^\.\.?\/.*\.js$/ }, async ({ path, kind, resolveDir }) => {
        if (kind !== 'dynamic-import') return undefined;
        const found = await build.resolve(path, { kind: 'import-statement', resolveDir });
        return found.errors.length ? found : { namespace: 'lazy', path: specifier(found.path) };
      });
      build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
        contents: `import '${specifier(entry)}'; export * from '${path}';`,
        resolveDir: ROOT,
      }));
    },
  };
}

/** esbuild leaves the entry as a stub that re-exports from a chunk. This puts the chunk in its place. */
function inlineEntry(files, chunk) {
  const stub = /^import\{([\w$]+)(?: as [\w$]+)?\}from"[^"]+";export\{[\w$]+ as createEngine\};\s*$/;
  const [, exported] = stub.exec(files.get(ENTRY)) ?? [];
  const code = files.get(chunk);
  const exports = code.slice(code.lastIndexOf('export{') + 'export{'.length, code.lastIndexOf('}'));
  const local = exports
    .split(',')
    .map((entry) => entry.split(' as '))
    .find((names) => names.at(-1) === exported)?.[0];
  if (!local) throw new Error(`A stack's entry should only re-export createEngine: ${files.get(ENTRY)}`);

  files.set(ENTRY, `${code}export{${local} as createEngine};\n`).delete(chunk);
  for (const [name, text] of files) files.set(name, text.replaceAll(`"./${chunk}"`, `"./${ENTRY}"`));
}

/**
 * Returns a build's files by name, arranged so that the entry and each lazy chunk take one round trip:
 * the entry imports nothing, and a lazy chunk is fetched together with the chunks that it imports.
 */
export function shortenChains(outputFiles, { outputs }) {
  const files = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  const needs = new Map(
    Object.entries(outputs).map(([path, { imports }]) => [
      basename(path),
      imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => basename(path)),
    ]),
  );
  const [main] = needs.get(ENTRY);
  if (main) inlineEntry(files, main);

  const withNeeds = (call, chunk) => {
    const others = needs.get(chunk).filter((name) => name !== main);
    if (!others.length) return call;
    return `Promise.all([${call},${others.map((name) => `import("./${name}")`).join()}]).then(m=>m[0])`;
  };
  for (const [name, text] of files) files.set(name, text.replace(/import\("\.\/([^"]+)"\)/g, withNeeds));
  return files;
}
