#!/usr/bin/env node
import { opendir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { listen } from '../scripts/server/listen.js';
import { openBrowser } from './open-browser.js';
import { playgroundOn } from './playground.js';

const USAGE = `Usage: spine-stage [folder] [--port <number>] [--no-open]

Plays the Spine exports and sprite sheets in a folder (by default, this one),
and reloads them whenever they are exported again.

  --port <number>  The port, on 127.0.0.1. By default, any free one.
  --no-open        Only print the address.`;

const OPTIONS = {
  port: { type: 'string', default: '0' },
  'no-open': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
};

const FOLDER_FAULTS = {
  ENOENT: 'does not exist. Check its spelling.',
  ENOTDIR: 'is a file. Give the folder that holds it.',
};

function fail(message) {
  console.error(message);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    return fail(`${error.message.split('. ')[0]}.\n\n${USAGE}`);
  }
}

const { values, positionals } = readArguments();
const { port } = values;
if (values.help) {
  console.log(USAGE);
  process.exit(0);
}
if (positionals.length > 1) fail('Give one folder, in quotes if its name has spaces.');
if (!/^\d+$/.test(port) || port > 65_535) fail(`The port must be a number up to 65535, not "${port}".`);

const folder = resolve(positionals[0] ?? '.');
await opendir(folder).then(
  (opened) => opened.close(),
  ({ code }) => fail(`${folder} ${FOLDER_FAULTS[code] ?? `cannot be read (${code}).`}`),
);

const { url } = await listen(playgroundOn(folder), Number(port)).catch(({ code }) =>
  fail(`Cannot listen on port ${port} (${code}). Choose another with --port, or leave it out.`),
);
console.log(`${folder} is playing at ${url}\nExport again to reload it. Ctrl+C stops.`);
if (!values['no-open']) openBrowser(url);
