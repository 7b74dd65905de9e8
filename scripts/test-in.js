// `firefox` or `webkit`: runs the elements' tests in that browser, or the paths and globs that follow.
// With `--built` it uses `dist/` as it is, so that others can read it meanwhile.
import { parseArgs } from 'node:util';
import { buildCode } from './build/code.js';
import { firefoxPath } from './firefox.js';
import { findOrInstall, findProgram, run, WEBGL_PACKAGES } from './tools.js';
import { webKitPaths } from './webkit.js';

/** What to put before a command so that it has a display. On Linux, even headless Firefox needs one for WebGL. */
function displayWrapper() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return [];
  // With no window manager, the keys go to the window under the pointer, which is in the middle of the screen.
  if (findOrInstall(() => findProgram('xvfb-run') && findProgram('xauth'), WEBGL_PACKAGES))
    return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1280x1024x24'];
  throw new Error(
    `There is no WebGL without a display (Debian: \`sudo apt-get install ${WEBGL_PACKAGES.join(' ')}\`).`,
  );
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { built: { type: 'boolean' } },
});
const [browser, ...chosen] = positionals;

({ firefox: firefoxPath, webkit: webKitPaths })[browser]();
const wrapper = displayWrapper();
if (!values.built) await buildCode();
process.env.TEST_BROWSER = browser;
run(...wrapper, 'npx', '--no', '--', 'wtr', ...(chosen.length ? chosen : ['test/elements/**/*.test.js']));
