import { join } from 'node:path';
import { build } from 'esbuild';
import { particleEmitter } from '../../scripts/build/particle-emitter.js';
import { ESBUILD_OPTIONS, ROOT, externalStacks } from '../../scripts/build/shared.js';
import { spineCores } from '../../scripts/build/spine-cores.js';

/**
 * Serves each `*.test.js` and `*.bundle.js` as one bundle, so it may import TypeScript and CommonJS. Stacks, and anything
 * imported from `/dist/`, come from the real build.
 */
export function bundleTests() {
  return {
    name: 'bundle-tests',
    async serve({ path }) {
      if (!/\.(test|bundle)\.js$/.test(path)) return undefined;
      const { outputFiles } = await build({
        ...ESBUILD_OPTIONS,
        entryPoints: [join(ROOT, path)],
        outfile: join(ROOT, path),
        allowOverwrite: true,
        write: false,
        sourcemap: 'inline',
        sourcesContent: false,
        external: ['/dist/*', '/__web-dev-server__*'],
        plugins: [externalStacks('/dist/stacks'), particleEmitter(), ...spineCores()],
      });
      return outputFiles[0].text;
    },
  };
}
