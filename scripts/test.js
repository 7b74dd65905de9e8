// With no arguments, runs every test. With paths or globs, runs only those.
// With `--built` it uses `dist/` as it is, so that others can read it meanwhile.
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { buildCode } from './build/code.js';
import { chromiumPath } from './chromium.js';
import { run, runTool } from './tools.js';

const { values, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: { built: { type: 'boolean' } },
});
const isNodeTest = (path) => path.includes('test/node/');
const browserTests = chosen.filter((path) => !isNodeTest(path));
const nodeTests = chosen.length
  ? chosen.filter(isNodeTest)
  : readdirSync('test/node')
      .filter((name) => name.endsWith('.test.js'))
      .map((name) => `test/node/${name}`);

process.env.CHROME_PATH = chromiumPath();
if (!values.built) await buildCode();
if (!chosen.length || browserTests.length) runTool('wtr', ...browserTests);
if (nodeTests.length) run(process.execPath, '--test', '--test-concurrency=1', ...nodeTests);
