import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../build/shared.js';
import { staticFiles } from './static-files.js';

/** The files under `node_modules` that the engine pages load as a game would. */
function packageFiles() {
  const list = join(ROOT, 'demo/engines/packages.json');
  return existsSync(list) ? JSON.parse(readFileSync(list, 'utf8')).map((file) => `node_modules/${file}`) : [];
}

/** The demo's request handler. Its URLs mirror the repository, so the pages' relative links work anywhere. */
export function demoFiles() {
  const paths = ['demo/', 'dist/', 'custom-elements.json', ...packageFiles()];
  return staticFiles({
    mounts: Object.fromEntries(paths.map((path) => [`/${path}`, join(ROOT, path)])),
    redirects: { '/': '/demo/', '/favicon.ico': '/demo/assets/icon.png' },
    headers: { 'content-security-policy': "default-src 'self'" },
  });
}
