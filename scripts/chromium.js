import { existsSync } from 'node:fs';
import { findOrInstall, findProgram } from './tools.js';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const isRoot = process.getuid?.() === 0;

/** Software WebGL and WebGPU give the same pixels on every machine. Chromium refuses to sandbox itself as root. */
export const CHROMIUM_ARGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  ...(isRoot ? ['--no-sandbox'] : []),
];

function findChromium() {
  return findProgram(...NAMES) ?? USUAL_PLACES.find(existsSync);
}

/** The path of a Chromium, installed first if there is none and this process may. */
export function chromiumPath() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but no such file exists.`);
  if (chosen) return chosen;

  const found = findOrInstall(findChromium, ['chromium', 'fonts-dejavu-core']);
  if (found) return found;
  throw new Error(
    'The tests need Chromium or Chrome. Install one (Debian: `sudo apt-get install chromium`; ' +
      'macOS: `brew install --cask google-chrome`; Windows: `winget install Google.Chrome`), ' +
      'or set CHROME_PATH to its executable.',
  );
}
