// npm run bench -- [case...] [--quick] [--rounds N] [--frames N] [--profile] [--no-build] [--list]
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import puppeteer from 'puppeteer-core';
import { buildArt } from '../../art/build.js';
import { buildCode } from '../../scripts/build/code.js';
import { CHROMIUM_ARGS, chromiumPath } from '../../scripts/chromium.js';
import { CORPUS } from '../runner/corpus.js';
import { printResults } from './harness/report.js';
import { startServer } from './harness/server.js';

const { values: flags, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean' },
    rounds: { type: 'string' },
    frames: { type: 'string' },
    profile: { type: 'boolean' },
    'no-build': { type: 'boolean' },
    list: { type: 'boolean' },
  },
});

/**
 * Each file in `cases/` exports `{ title, needsCorpus, subjects, measure, targets }`, or a list of those, each with a
 * `suffix` for its name. `frameCase` in `harness/targets.js` makes the usual kind.
 * - `subjects`: by name, the file in `scenes/` and what its `mount` is passed.
 * - `measure(subjects, context)`: from `harness/`; gives each subject's figures by metric.
 * - `targets`: `{ metric, subject = 'ours', peer?, min?, max? }`. With a peer, the bounds are on the ratio.
 */
async function readCases() {
  const files = readdirSync(new URL('cases', import.meta.url));
  const cases = [];
  for (const file of files) {
    const name = file.replace(/\.js$/, '');
    const exported = (await import(`./cases/${file}`)).default;
    for (const entry of [exported].flat()) cases.push({ ...entry, name: name + (entry.suffix ?? '') });
  }
  return cases;
}

/** A name picks the case that has it, or else every case that starts with it. */
function pick(cases, name) {
  const exact = cases.filter((entry) => entry.name === name);
  const found = exact.length ? exact : cases.filter((entry) => entry.name.startsWith(name));
  if (found.length) return found;
  console.error(`There is no case "${name}". Use one of: ${cases.map((entry) => entry.name).join(', ')}.`);
  return process.exit(2);
}

async function runCase({ name, title, needsCorpus, subjects, measure, targets }, context) {
  console.log(`\n${name}: ${title}`);
  if (needsCorpus && !existsSync(CORPUS)) {
    console.log(`  Skipped: it needs spineboy-pro from the corpus, and there is none at ${CORPUS}.`);
    return true;
  }
  try {
    return printResults(await measure(subjects, { ...context, name }), targets);
  } catch (error) {
    console.log(`  Failed: ${error.message}`);
    return false;
  } finally {
    const opened = context.browser.browserContexts().slice(1);
    await Promise.all(opened.map((window) => window.close()));
  }
}

const all = await readCases();
const cases = chosen.length ? chosen.flatMap((name) => pick(all, name)) : all;
if (flags.list) {
  for (const { name, title } of cases) console.log(`${name.padEnd(22)}${title}`);
  process.exit(0);
}

if (!flags['no-build']) await Promise.all([buildCode(), buildArt()]);
const server = await startServer();
const browser = await puppeteer.launch({
  executablePath: chromiumPath(),
  args: CHROMIUM_ARGS,
  protocolTimeout: 600_000,
});
try {
  const rounds = Number(flags.rounds ?? (flags.quick ? 3 : 7));
  const frames = Number(flags.frames ?? (flags.quick ? 15 : 60));
  const context = { browser, server, rounds, frames, profile: flags.profile };
  console.log(`${await browser.version()}, software WebGL, ${cpus().length} x ${cpus()[0].model}`);
  console.log(`Medians of ${rounds} alternating rounds. CPU times are the main thread's own.`);
  const missed = [];
  for (const entry of cases) if (!(await runCase(entry, context))) missed.push(entry.name);
  if (missed.length) console.log(`\nShort of a target: ${missed.join(', ')}`);
  process.exitCode = missed.length ? 1 : 0;
} finally {
  await browser.close();
  server.close();
}
