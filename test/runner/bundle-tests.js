import { join } from 'node:path';
import { bundle, externalStacks } from '../../scripts/build/bundle.js';
import { particleEmitter } from '../../scripts/build/particle-emitter.js';
import { ROOT } from '../../scripts/build/shared.js';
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
      const [{ code }] = await bundle({
        input: join(ROOT, path),
        write: false,
        resolve: { alias: path.endsWith('.oldest.test.js') ? { 'pixi.js': 'pixi8-oldest' } : {} },
        external: [/^\/dist\//, /^\/__web-dev-server__/],
        makeAbsoluteExternalsRelative: false,
        plugins: [externalStacks('/dist/stacks'), particleEmitter(8), spineCores()],
        output: {
          file: join(ROOT, path),
          codeSplitting: false,
          sourcemap: 'inline',
          sourcemapExcludeSources: true,
        },
      });
      return code;
    },
  };
}
