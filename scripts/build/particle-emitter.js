import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './shared.js';

const SOURCE = 'node_modules/@pixi/particle-emitter/lib/particle-emitter.es.js';
const namespace = 'particle-emitter';

/**
 * Pixi 4 and 8 have no `@pixi/*` packages for the emitter to import. Where a `particles-host.ts` lies
 * beside the file that imports the emitter, that file gets a copy which imports the host instead.
 */
export function particleEmitter() {
  const hostBeside = (file) => join(dirname(file), 'particles-host.ts');
  return {
    name: namespace,
    setup(build) {
      build.onResolve({ filter: /^@pixi\/particle-emitter$/ }, ({ importer }) => {
        const host = hostBeside(importer);
        const path = `${SOURCE} on ${host.slice(ROOT.length)}`;
        return existsSync(host) ? { namespace, path, pluginData: host } : undefined;
      });
      build.onLoad({ filter: /./, namespace }, ({ pluginData }) => ({
        contents: readFileSync(join(ROOT, SOURCE), 'utf8'),
        pluginData,
      }));
      build.onResolve({ filter: /^@pixi\//, namespace }, ({ pluginData }) => ({ path: pluginData }));
    },
  };
}
