// What `npm run site` writes, served by a plain file server under a path of its own.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { noiseIn } from '../../demo/benchmark/noise.js';
import { listen } from '../../scripts/server/listen.js';
import { staticFiles } from '../../scripts/server/static-files.js';
import { scratchFolder } from '../support/cli.js';
import { becomes, usePlayground } from '../support/playground.js';

const BASE = 'some/path/';
const PHONE = { width: 360, height: 700, isMobile: true, hasTouch: true };

const writeSite = (out) =>
  spawnSync(process.execPath, ['scripts/site.js', '--built', '--out', out], { encoding: 'utf8' });

async function violationsIn(page) {
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** In the page: the state of the first element that an example draws with, and what the example has logged. */
function stateOf(example) {
  const element = example.querySelector('iframe')?.contentDocument?.querySelector('spine-anim');
  return [element?.status, element?.animation, example.querySelector('.console').textContent];
}

describe('the site', () => {
  const { visit } = usePlayground();
  const cleanups = [];
  const { path: out } = scratchFolder({ after: (cleanup) => cleanups.push(cleanup) });
  let server;
  const open = (t, path, prepare) => visit(t, server.url + BASE + path, prepare);

  before(async () => {
    const { status, stderr } = writeSite(out);
    assert.equal(status, 0, stderr);
    server = await listen(staticFiles({ mounts: { [`/${BASE}`]: out } }));
  });
  after(() => Promise.all([server?.close(), ...cleanups.map((cleanup) => cleanup())]));

  it('refuses a folder that holds other files', (t) => {
    const { path, write } = scratchFolder(t);
    write({ 'notes.txt': 'Mine' });
    assert.match(writeSite(path).stderr, /holds other files/);
    assert.deepEqual(readdirSync(path), ['notes.txt']);
  });

  it('has each page of the manual in its menu, and every link leads to a file and a heading', () => {
    const read = (name) => readFileSync(join(out, 'docs', name), 'utf8');
    const pages = readdirSync(join(out, 'docs')).filter((name) => name.endsWith('.html'));
    assert.equal(pages.length, readdirSync('docs').filter((name) => name.endsWith('.md')).length + 2);
    assert.deepEqual(
      pages.filter((name) => !read(name).includes('aria-current')),
      [],
    );
    const isBroken = (name, file, anchor) =>
      !existsSync(join(out, 'docs', file)) || (anchor && !read(file || name).includes(` id="${anchor}"`));
    const broken = pages.flatMap((name) =>
      [...read(name).matchAll(/<\w[^<>]* (?:href|src)="(?!\w+:)([^"#]*)#?([^"]*)"/g)]
        .filter(([, file, anchor]) => isBroken(name, file, anchor))
        .map(([link]) => `${name}: ${link}`),
    );
    assert.deepEqual(broken, []);
  });

  it('runs an example beside its code, again after an edit, and says what is wrong with a bad one', async (t) => {
    const { page } = await open(t, 'docs/');
    const state = () => page.$eval('.live', stateOf);
    const retype = async (code) => {
      await page.click('.live code');
      await page.$eval('.live code', (editor) => getSelection().selectAllChildren(editor));
      await page.keyboard.sendCharacter(code);
    };
    await page.$eval('.live', (example) => example.scrollIntoView());
    await becomes(state, ['ready', 'run', '']);
    await retype('<spine-anim src="hero.json" animation="wave" paused></spine-anim>');
    await becomes(state, ['ready', 'wave', '']);
    await retype('<spine-anim src="nobody.json"></spine-anim>');
    await becomes(async () => (await state()).join(), /^error,.*nobody\.json/);
    await page.click('.live button');
    await becomes(state, ['ready', 'run', '']);
  });

  it('runs an example that imports Pixi and the package', async (t) => {
    const { page } = await open(t, 'docs/core.html');
    const state = (example) => [
      Boolean(example.querySelector('iframe')?.contentDocument.querySelector('canvas')),
      example.querySelectorAll('.console .error').length,
    ];
    await becomes(() => page.$eval('.live', state), [true, 0]);
  });

  it('fits a phone and passes axe, and is searched and browsed there by touch', async (t) => {
    const { page, says, texts } = await open(t, 'docs/errors.html', (page) => page.setViewport(PHONE));
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), PHONE.width);
    await page.tap('#menu-button');
    assert.deepEqual(await violationsIn(page), []);
    await Promise.all([page.waitForNavigation(), page.tap('#menu [href="performance.html"]')]);

    await page.tap('#search');
    await page.keyboard.type('zzzz');
    await says('#found', 'Nothing found');
    await page.$eval('#search', (input) => input.select());
    await page.keyboard.type('angula');
    await becomes(async () => (await texts('#results b'))[0], /› Angular$/);
    await Promise.all([page.waitForNavigation(), page.tap('#results a')]);
    assert.match(page.url(), /path\/docs\/frameworks\.html#angular$/);
    await page.setViewport({ ...PHONE, width: 1280 });
    assert.deepEqual(await violationsIn(page), []);
  });

  it('has the demos, with the packages that they load', async (t) => {
    const { page, says } = await open(t, '');
    await says('output', /on Pixi 8/);
    await page.goto(`${server.url}${BASE}demo/engines/pixi6.html`);
    await says('.readers', /read by/);
  });

  it('measures a row against its peer, names the GPU and copies the table', async (t) => {
    const { page, says, complaints } = await open(t, 'demo/benchmark/', (page) => page.setViewport(PHONE));
    await says('#gpu', /SwiftShader.*in software/);
    await page.$$eval('#rows input', (boxes) =>
      boxes.forEach((box) => (box.checked = box.name === 'separate')),
    );
    await page.tap('#run');
    await page.waitForSelector('#copy:enabled', { timeout: 180_000 });
    await page.evaluate(() => (navigator.clipboard.writeText = (text) => (window.copied = text)));
    await page.tap('#copy');
    const figures = String.raw`\d+\.\d\d ms, \d+ fps`;
    await becomes(
      () => page.evaluate('window.copied'),
      new RegExp(
        String.raw`--- \|\n.*webcomponents \| ${figures} \| ${figures} \| \d.*\| (Steady|Too noisy).*\n\nGPU: .*SwiftShader`,
      ),
    );
    assert.deepEqual(
      complaints.filter((line) => !/GL Driver|favicon|404/.test(line)),
      [],
    );
  });

  it('calls a run noisy when its rounds disagree, and forgives one fluke', () => {
    const peer = [10, 10, 10, 10, 10];
    assert.equal(noiseIn([5, 5.2, 9, 5.1, 4.9], peer), '');
    assert.equal(noiseIn([4, 5, 6, 8, 9], peer), 'its rounds differ by 50%');
    assert.match(noiseIn([0, 0, 0, 0, 0], peer), /timer/);
  });
});
