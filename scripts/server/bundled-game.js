import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ESBUILD_OPTIONS, ROOT } from '../build/shared.js';

export const BUNDLED_GAME = { path: '/demo/engines/bundled/', folder: join(ROOT, '.cache/bundled-game') };

/** The page has loaded its own script already, so the bundle shares that copy. */
const sharedPage = {
  name: 'shared-page',
  setup(build) {
    build.onResolve({ filter: /^\.\/page\.js$/ }, () => ({ path: '../page.js', external: true }));
  },
};

/** Bundles the demo's Pixi 8 game against the built package, as its author's bundler would. */
export async function bundleGame() {
  rmSync(BUNDLED_GAME.folder, { recursive: true, force: true });
  await build({
    ...ESBUILD_OPTIONS,
    entryPoints: ['demo/engines/pixi8.js'],
    outdir: BUNDLED_GAME.folder,
    splitting: true,
    plugins: [sharedPage],
  });
}
