import { build } from 'esbuild';
import { ESBUILD_OPTIONS } from '../build/shared.js';

/**
 * Bundles `entries`, which maps a name to a file or a package, into one folder. `externals` maps an import to the URL
 * that it is left as.
 */
export async function bundle(entries, folder, externals = {}, plugins = []) {
  const leaveOut = {
    name: 'leave-out',
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path }) =>
        Object.hasOwn(externals, path) ? { path: externals[path], external: true } : undefined,
      );
    },
  };
  const options = { entryPoints: entries, outdir: folder, splitting: true, minify: true };
  await build({ ...ESBUILD_OPTIONS, ...options, plugins: [leaveOut, ...plugins] });
}
