import { readFileSync } from 'node:fs';

/**
 * Bundles a small module more than once, where sharing it would cost a request of its own. `copyFor(importer)`
 * names the copy that an importer gets, or gives nothing for the usual one. Only modules with no state may be copied.
 */
export function copies(modules, copyFor) {
  return {
    name: 'copies',
    resolveId: {
      filter: { id: modules },
      async handler(specifier, importer) {
        const copy = copyFor(importer.replaceAll('\\', '/'));
        return copy ? `${(await this.resolve(specifier, importer)).id}?copy=${copy}` : null;
      },
    },
    load: {
      filter: { id: /\?copy=/ },
      handler: (id) => ({ code: readFileSync(id.split('?')[0], 'utf8'), moduleType: 'ts' }),
    },
  };
}
