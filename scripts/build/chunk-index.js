import { parseSync, Visitor } from 'rolldown/utils';

/** The name and the specifier in each `lazy('name', () => import('specifier'))` of a module. */
function lazyCallsIn(id, code) {
  const calls = [];
  new Visitor({
    CallExpression({ callee, arguments: [name, importer] }) {
      if (callee.name === 'lazy') calls.push([name.value, importer.body?.source?.value]);
    },
  }).visit(parseSync(id, code).program);
  return calls;
}

/**
 * Writes `chunks.json` beside a bundle. `imports` has the files that each file imports at once, for preload links.
 * `lazy` has the file for the name of each `lazy()` call, for `src/shared/import-again.ts`.
 */
export function chunkIndex() {
  const targets = new Map();
  return {
    name: 'chunk-index',
    transform: {
      filter: { id: { include: /\.ts(\?|$)/, exclude: /node_modules/ }, code: /\blazy[(<]/ },
      async handler(code, id) {
        for (const [name, specifier] of lazyCallsIn(id, code)) {
          if (!name || !specifier)
            this.error("Write each call out as lazy('name', () => import('./file.js')).");
          const target = await this.resolve(specifier, id);
          if (targets.has(name) && targets.get(name).id !== target.id)
            this.error(`Two lazy modules have the name "${name}".`);
          targets.set(name, target);
        }
      },
    },
    generateBundle(_, files) {
      const chunks = Object.values(files).filter(({ type }) => type === 'chunk');
      const fileOf = ({ id, external }) =>
        external
          ? id.replace('./', '')
          : (
              chunks.find(({ facadeModuleId }) => facadeModuleId === id) ??
              chunks.find(({ moduleIds }) => moduleIds.includes(id))
            )?.fileName;
      const byName = (entries) => Object.fromEntries(entries.sort());
      const source = JSON.stringify({
        imports: byName(chunks.map(({ fileName, imports }) => [fileName, imports])),
        lazy: byName([...targets].map(([name, target]) => [name, fileOf(target)])),
      });
      this.emitFile({ type: 'asset', fileName: 'chunks.json', source });
    },
  };
}
