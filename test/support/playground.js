// For Node tests: the page of `spine-stage <folder>` in Chromium, worked with real input, and files to put in it.
import assert from 'node:assert/strict';
import { basename, join } from 'node:path';
import { after, before } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import puppeteer from 'puppeteer-core';
import { box, png } from '../../art/drawing/svg.js';
import { atlasText, region, skeletonJson } from '../../art/spine/index.js';
import { playgroundOn } from '../../bin/playground.js';
import { CHROMIUM_ARGS, chromiumPath } from '../../scripts/chromium.js';
import { listen } from '../../scripts/server/listen.js';
import { scratchFolder } from './cli.js';

export const [RED, BLUE, CLEAR] = ['255,0,0,255', '0,0,255,255', '0,0,0,0'];
const PATIENCE_MS = 30_000;

/** An image of squares side by side, one for each colour. */
export const strip = (side, ...colors) =>
  png(
    side * colors.length,
    side,
    ...colors.map((color, index) => box((index + 0.5) * side, side / 2, side, side, 0, color)),
  );

export const skeleton = (description) => JSON.stringify(skeletonJson(description, '4.2'));

/** A red square on the bone `box`, 40 across, which `idle` takes 30 to the right in a second. */
export const SQUARE = {
  bones: { box: {} },
  slots: { box: region('red', 40) },
  animations: { idle: { bones: { box: { translate: [[0, 0, 0], [1, 30, 0]] } } } }, // prettier-ignore
};

/** The three files of an export, whose regions are `red` and `blue`. */
export function exported(stem, description = SQUARE) {
  const regions = ['red', 'blue'].map((name, index) => ({
    name,
    x: 16 * index + 4,
    y: 4,
    width: 8,
    height: 8,
  }));
  return {
    [`${stem}.json`]: skeleton(description),
    [`${stem}.atlas`]: atlasText([{ name: `${basename(stem)}.png`, width: 32, height: 16, regions }], '4.2'),
    [`${stem}.png`]: strip(16, '#f00', '#00f'),
  };
}

/** The same names, for `write` to delete. */
export const deleted = (files) => Object.fromEntries(Object.keys(files).map((name) => [name, null]));

/** Asks until the answer is the expected one, or matches it. Fails with the last answer. */
export async function becomes(ask, expected) {
  const isPattern = expected instanceof RegExp;
  const deadline = Date.now() + PATIENCE_MS;
  let answer;
  do {
    answer = await ask().catch(String);
    if (isPattern ? expected.test(answer) : isDeepStrictEqual(answer, expected)) return;
    await new Promise((resolve) => setTimeout(resolve, 30));
  } while (Date.now() < deadline);
  assert[isPattern ? 'match' : 'deepEqual'](answer, expected);
}

/** In the page: the colours of an element's or a canvas's picture, at the middles of a grid of cells. */
async function colorsOf(element, cells) {
  const image = await createImageBitmap(element.snapshot ? await element.snapshot() : element);
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', {
    willReadFrequently: true,
  });
  context.drawImage(image, 0, 0);
  const middle = (index, side) => Math.floor(((index + 0.5) * side) / cells);
  return Array.from({ length: cells ** 2 }, (_, at) =>
    context
      .getImageData(middle(at % cells, image.width), middle(Math.floor(at / cells), image.height), 1, 1)
      .data.join(),
  );
}

function drive(page, url) {
  const complaints = [];
  page.on('pageerror', ({ stack }) => complaints.push(stack));
  page.on('console', (line) => ['error', 'warn'].includes(line.type()) && complaints.push(line.text()));
  const text = (selector) => page.$eval(selector, ({ textContent }) => textContent);
  const texts = (selector) => page.$$eval(selector, (all) => all.map(({ textContent }) => textContent));
  const colors = (cells, selector = '#frame > *') => page.$eval(selector, colorsOf, cells);
  return {
    page,
    url,
    complaints,
    text,
    texts,
    colors,
    color: async (selector) => (await colors(1, selector))[0],
    says: (selector, pattern) => becomes(() => text(selector), pattern),
    /** Runs a function on the element that plays. */
    read: (ask, ...args) => page.$eval('#frame > *', ask, ...args),
    listed: () => page.$$eval('#scenes button', (all) => all.map(({ title }) => title)),
    options: (name) =>
      page.$$eval(`[name="${name}"]`, (all) =>
        all.map(({ value, checked }) => (checked ? `[${value}]` : value)),
      ),
    choose: (name, value) => page.click(`label:has([name="${name}"][value="${value}"])`),
    async type(name, value) {
      await page.$eval(`[name="${name}"]`, (input) => {
        input.closest('details')?.toggleAttribute('open', true);
        input.focus();
        input.select();
      });
      await page.keyboard.press('Delete');
      await page.keyboard.sendCharacter(value);
      await page.keyboard.press('Tab');
    },
    /** Drops files or folders of this machine on the page. */
    async drop(...files) {
      const session = await page.createCDPSession();
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await session.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
    },
  };
}

/** Call it in a `describe`. Its browser lasts as long. */
export function usePlayground() {
  let browser;
  before(async () => {
    const defaultViewport = { width: 1220, height: 640 };
    browser = await puppeteer.launch({
      executablePath: chromiumPath(),
      args: CHROMIUM_ARGS,
      defaultViewport,
    });
  });
  after(() => browser.close());

  async function visit(t, url, prepare) {
    const page = await browser.newPage();
    t.after(() => page.isClosed() || page.close());
    const driver = drive(page, url);
    await prepare?.(page);
    await page.goto(url);
    return driver;
  }

  /** Opens the playground on a new folder of these files, and waits for its first word on them. */
  async function open(t, files, { within = '', prepare } = {}) {
    const { path, write } = scratchFolder(t);
    write(files);
    const server = await listen(playgroundOn(join(path, within)));
    t.after(() => server.close());
    const driver = await visit(t, server.url, prepare);
    await (Object.keys(files).length
      ? driver.says('#verdict', /rawn|not play/)
      : driver.page.waitForSelector('#vacant:not([hidden])'));
    return { ...driver, path, write, server };
  }

  return { open, visit };
}
