import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../shared.js';

const LIB = join(ROOT, 'node_modules/pixi.js/lib');
const PREFIX = 'pixi-names:';
const NAMED = /(?:import|export)\s*\{([^}]*)\}\s*from\s*['"]([^'"]+)['"]/g;

/** Each `[original, local]` name that a module takes from another, with that other module. */
function* namedImports(text) {
  for (const [, list, from] of text.matchAll(NAMED)) {
    const entries = list.split(',').map((entry) => entry.trim());
    for (const entry of entries.filter((entry) => entry && !entry.startsWith('type '))) {
      const [original, local = original] = entry.split(/\s+as\s+/);
      yield { original, local, from };
    }
  }
}

/**
 * Gives each importer of `pixi.js` only the modules that it names. Through the package's index, the first
 * chunk would get all that any lazy chunk uses, and the set-up of events, accessibility, video and loaders too.
 */
export function deepPixiImports() {
  const index = [...namedImports(readFileSync(join(LIB, 'index.mjs'), 'utf8'))];
  const homes = new Map(index.map((entry) => [entry.local, entry]));
  const reExport = (name) => {
    const home = homes.get(name);
    const file = home && JSON.stringify(join(LIB, home.from));
    return home ? `export { ${home.original} as ${name} } from ${file};` : '';
  };
  return {
    name: 'deep-pixi-imports',
    resolveId: {
      filter: { id: /^pixi\.js$/ },
      handler(_, importer) {
        const text = readFileSync(importer, 'utf8');
        if (text.includes("* from 'pixi.js'")) return null;
        const names = [...namedImports(text)].filter(({ from }) => from === 'pixi.js');
        return PREFIX + [...new Set(names.map(({ original }) => original))].join();
      },
    },
    load: {
      filter: { id: new RegExp(`^${PREFIX}`) },
      handler: (id) => id.slice(PREFIX.length).split(',').map(reExport).join(''),
    },
  };
}
