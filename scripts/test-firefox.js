// Runs the elements' tests in Firefox. With paths or globs, runs those instead.
import { buildCode } from './build/code.js';
import { displayWrapper, firefoxPath } from './firefox.js';
import { run } from './tools.js';

const chosen = process.argv.slice(2);
const files = chosen.length ? chosen : ['test/elements/**/*.test.js'];

process.env.FIREFOX_PATH = firefoxPath();
process.env.TEST_BROWSER = 'firefox';
const wrapper = displayWrapper();
await buildCode();
run(...wrapper, 'npx', '--no', '--', 'wtr', ...files);
