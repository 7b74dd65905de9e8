import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What every bundle is built with. */
export const ESBUILD_OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
};

/** Leaves `src/bundles/pixiN/index.js` out of a bundle, to be fetched from `<base>/pixiN/index.js`. */
export function externalStacks(base) {
  return {
    name: 'external-stacks',
    setup(build) {
      build.onResolve({ filter: /^\.\/pixi\d\/index\.js$/ }, ({ path }) => ({
        path: base + path.slice(path.lastIndexOf('/pixi')),
        external: true,
      }));
    },
  };
}
