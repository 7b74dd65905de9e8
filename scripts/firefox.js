import { existsSync } from 'node:fs';
import { findOrInstall, findProgram, WEBGL_PACKAGES } from './tools.js';

const USUAL_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

const findFirefox = () => findProgram('firefox-esr', 'firefox') ?? USUAL_PLACES.find(existsSync);

/** The path of a Firefox, installed first if there is none and this process may. */
export function firefoxPath() {
  const chosen = process.env.FIREFOX_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`FIREFOX_PATH is ${chosen}, but no such file exists.`);
  const found = chosen || findOrInstall(findFirefox, ['firefox-esr', ...WEBGL_PACKAGES]);
  if (found) return found;
  throw new Error(
    'These tests need Firefox. Install it (Debian: `sudo apt-get install firefox-esr`; ' +
      'macOS: `brew install --cask firefox`; Windows: `winget install Mozilla.Firefox`), ' +
      'or set FIREFOX_PATH to its executable.',
  );
}
