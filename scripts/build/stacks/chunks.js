import { basename, relative, sep } from 'node:path';
import { ROOT } from '../shared.js';

const ENTRY = 'index.js';

/**
 * esbuild makes a chunk for each set of entry points that shares some code. Saying that a lazy chunk never
 * runs before some module keeps all of that module's code together. `bases` are `[pattern of chunks, module]`.
 */
export function lazyChunksFollow(bases) {
  return {
    name: 'lazy-chunks-follow',
    setup(build) {
      const specifier = (path) => `./${relative(ROOT, path).replaceAll(sep, '/')}`;
      const importsFor = (path) =>
        bases.flatMap(([pattern, base]) => (pattern.test(path) ? `import './${base}';` : [])).join('');
      build.onResolve({ filter: /(^\.\.?\/.*|Skeleton\w+)\.m?js$/ }, async ({ path, kind, resolveDir }) => {
        if (kind !== 'dynamic-import') return undefined;
        const found = await build.resolve(path, { kind: 'import-statement', resolveDir });
        return found.errors.length ? found : { namespace: 'lazy', path: specifier(found.path) };
      });
      build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
        contents: `${importsFor(path)} export * from '${path}';`,
        resolveDir: ROOT,
      }));
    },
  };
}

/** esbuild leaves the entry as a stub that re-exports from a chunk. This puts the chunk in its place. */
function inlineEntry(files, chunk) {
  const stub = /^import\{([\w$]+)(?: as [\w$]+)?\}from"[^"]+";export\{[\w$]+ as stack\};\s*$/;
  const [, exported] = stub.exec(files.get(ENTRY)) ?? [];
  const code = files.get(chunk);
  const [exports] = code.slice(code.lastIndexOf('export{') + 'export{'.length).split('}');
  const local = exports
    .split(',')
    .map((entry) => entry.split(' as '))
    .find((names) => names.at(-1) === exported)?.[0];
  if (!local) throw new Error(`A stack's entry should only re-export stack: ${files.get(ENTRY)}`);

  files.set(ENTRY, `${code}export{${local} as stack};\n`).delete(chunk);
  for (const [name, text] of files) files.set(name, text.replaceAll(`"./${chunk}"`, `"./${ENTRY}"`));
}

/** The chunks that each of a build's files imports statically, by file name. */
function needsOf({ outputs }) {
  return new Map(
    Object.entries(outputs).map(([path, { imports }]) => [
      basename(path),
      imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => basename(path)),
    ]),
  );
}

/** Hands a failed `import()` to `src/bundles/failed-imports.ts`. It goes at a file's end, where it moves no line. */
const GUARD = `
function $guardImport(load) {
  return load().catch((error) => globalThis[Symbol.for("spine-stage.importFailed")]?.(error, load, Error()) ?? Promise.reject(error));
}
`;

/**
 * Returns a build's files by name, with each `import()` guarded, and fetching its chunk together with the chunks
 * that it imports, which saves a round trip. `entry` has been loaded by then, with all that it imports.
 */
export function withImportsCompleted(outputFiles, metafile, entry) {
  const needs = needsOf(metafile);
  const withNeeds = (call, chunk) => {
    const others = needs.get(chunk)?.filter((name) => !needs.get(entry).includes(name));
    if (!others?.length) return call;
    return `Promise.all([${call},${others.map((name) => `import("./${name}")`).join()}]).then(m=>m[0])`;
  };
  const complete = (call, chunk) =>
    chunk.includes('import-again') ? call : `$guardImport(()=>${withNeeds(call, chunk)})`;
  const rewrite = (path, text) => {
    const completed = path.endsWith('.js') ? text.replace(/import\("\.\/([^"]+)"\)/g, complete) : text;
    return completed.includes('$guardImport') ? completed + GUARD : completed;
  };
  return new Map(outputFiles.map(({ path, text }) => [basename(path), rewrite(path, text)]));
}

/** A stack's files by name, arranged so that the entry and each lazy chunk take one round trip. */
export function shortenChains(outputFiles, metafile) {
  const files = withImportsCompleted(outputFiles, metafile, ENTRY);
  const [main] = needsOf(metafile).get(ENTRY);
  if (main) inlineEntry(files, main);
  return files;
}
