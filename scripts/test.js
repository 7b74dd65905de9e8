// With no arguments, runs every test. With paths or globs, runs only those.
import { readdirSync } from 'node:fs';
import { buildCode } from './build/code.js';
import { chromiumPath } from './chromium.js';
import { run, runTool } from './tools.js';

const isNodeTest = (path) => path.includes('test/node/');
const chosen = process.argv.slice(2);
const browserTests = chosen.filter((path) => !isNodeTest(path));
const nodeTests = chosen.length
  ? chosen.filter(isNodeTest)
  : readdirSync('test/node')
      .filter((name) => name.endsWith('.test.js'))
      .map((name) => `test/node/${name}`);

process.env.CHROME_PATH = chromiumPath();
await buildCode();
if (!chosen.length || browserTests.length) runTool('wtr', ...browserTests);
if (nodeTests.length) run(process.execPath, '--test', '--test-concurrency=1', ...nodeTests);
