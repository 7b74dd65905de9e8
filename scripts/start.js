// Builds the demo, and serves it with the manual. The port is `--port`, else `PORT`, else any free one.
import { parseArgs } from 'node:util';
import { buildArt } from '../art/build.js';
import { buildCode } from './build/code.js';
import { demoFiles } from './server/demo.js';
import { listen } from './server/listen.js';

function fail(message) {
  console.error(message);
  process.exit(1);
}

const { port = process.env.PORT || '0' } = parseArgs({ options: { port: { type: 'string' } } }).values;
if (!/^\d+$/.test(port) || port > 65_535) fail(`The port must be a number up to 65535, not "${port}".`);

await Promise.all([buildCode(), buildArt()]);
const { url } = await listen(demoFiles(), Number(port)).catch((error) =>
  fail(
    `Cannot listen on port ${port} (${error.code}). Choose another with \`npm start -- --port <number>\`.`,
  ),
);
console.log(`The demo is at ${url}\nThe manual is at ${url}docs/`);
