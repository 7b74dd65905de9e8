import { existsSync } from 'node:fs';
import { findProgram } from './tools.js';

const USUAL_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

export const INSTALL_WEBGL = 'Debian: `sudo apt-get install xvfb xauth libgl1 libegl1 libgl1-mesa-dri`';

export function firefoxPath() {
  const chosen = process.env.FIREFOX_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`FIREFOX_PATH is ${chosen}, but no such file exists.`);
  const found = chosen || (findProgram('firefox-esr', 'firefox') ?? USUAL_PLACES.find(existsSync));
  if (found) return found;
  throw new Error(
    'These tests need Firefox. Install it (Debian: `sudo apt-get install firefox-esr`; ' +
      'macOS: `brew install --cask firefox`; Windows: `winget install Mozilla.Firefox`), ' +
      'or set FIREFOX_PATH to its executable.',
  );
}

/** What to put before a command so that it has a display. On Linux, even headless Firefox needs one for WebGL. */
export function displayWrapper() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return [];
  if (findProgram('xvfb-run') && findProgram('xauth')) return ['xvfb-run', '--auto-servernum'];
  throw new Error(`Firefox has no WebGL without a display. Install Xvfb and Mesa (${INSTALL_WEBGL}).`);
}
