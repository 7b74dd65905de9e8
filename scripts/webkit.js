import { existsSync, readdirSync } from 'node:fs';
import { findProgram, findOrInstall, WEBGL_PACKAGES } from './tools.js';

const PACKAGES = ['webkit2gtk-driver', 'dbus-x11', 'libgles2', ...WEBGL_PACKAGES];

function findWebKit() {
  const driver = findProgram('WebKitWebDriver');
  if (!driver) return undefined;
  const folders = ['/usr/libexec', '/usr/lib', ...readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`)];
  const browser = folders.map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);
  return browser && { driver, browser };
}

/** The paths of WebKitGTK's `driver` and `browser`, installed first if they are missing and this process may. */
export function webKitPaths() {
  const found = findOrInstall(findWebKit, PACKAGES);
  if (found) return found;
  throw new Error(
    `These tests need WebKitGTK, on Linux (Debian: \`sudo apt-get install ${PACKAGES.join(' ')}\`).`,
  );
}
