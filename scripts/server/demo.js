import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../build/shared.js';
import { BUNDLED_GAME, bundleGame } from './bundled-game.js';
import { staticFiles } from './static-files.js';

/** The files under `node_modules` that the engine pages load as a game would. */
function packageFiles() {
  const list = join(ROOT, 'demo/engines/packages.json');
  return JSON.parse(readFileSync(list, 'utf8')).map((file) => `node_modules/${file}`);
}

/** The demo's request handler. Its URLs mirror the repository, so the pages' relative links work anywhere. */
export function demoFiles() {
  const paths = ['demo/', 'dist/', 'custom-elements.json', ...packageFiles()];
  const mounts = Object.fromEntries(paths.map((path) => [`/${path}`, join(ROOT, path)]));
  const strict = staticFiles({
    mounts,
    redirects: { '/': '/demo/', '/favicon.ico': '/demo/assets/icon.png' },
    headers: { 'content-security-policy': "default-src 'self'" },
  });
  // These pages run Pixi as it is published, which that policy would stop.
  const games = staticFiles({ mounts: { ...mounts, [BUNDLED_GAME.path]: BUNDLED_GAME.folder } });
  let bundling;
  return async (request, response) => {
    // esbuild prints a failure itself, and the page then gets a 404.
    if (request.url.startsWith(BUNDLED_GAME.path)) await (bundling ??= bundleGame().catch(() => undefined));
    return (request.url.startsWith('/demo/engines/') ? games : strict)(request, response);
  };
}
