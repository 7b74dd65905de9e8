import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { buildArt } from '../../art/build.js';
import { ROOT } from '../../scripts/build/shared.js';
import { CHROMIUM_ARGS, chromiumPath } from '../../scripts/chromium.js';
import { listen } from '../../scripts/server/listen.js';
import { staticFiles } from '../../scripts/server/static-files.js';

/** A page that needs two stacks, two runtimes and the layout's and the text's chunks. */
export const pageWith = (script) => `<!doctype html>
<link rel="icon" href="/art/icon.png">
<script type="module" src="${script}"></script>
<spine-anim src="/art/hero/4.2/hero.json" animation="run" paused></spine-anim>
<spine-anim src="/art/hero/3.8/hero.json" animation="run" pixi="7" paused></spine-anim>
<spine-layout src="/art/machine/4.2/root.json" paused></spine-layout>`;

export async function copyArt(folder) {
  await buildArt();
  cpSync(join(ROOT, 'demo/assets'), join(folder, 'art'), { recursive: true });
}

export const launchBrowser = () => puppeteer.launch({ executablePath: chromiumPath(), args: CHROMIUM_ARGS });

/** Runs in the page. */
async function play() {
  await customElements.whenDefined('spine-layout');
  const results = [];
  for (const element of document.body.children) {
    const events = new Set();
    element.addEventListener('spine-event', ({ detail }) => events.add(detail.name));
    await element.ready;
    element.advance(1);
    const image = await createImageBitmap(await element.snapshot());
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    const drawn = data.filter((alpha, index) => index % 4 === 3 && alpha > 0).length;
    results.push({ pixi: element.info.pixi ?? 'none', isDrawn: drawn > 2000, steps: events.has('footstep') });
  }
  return results;
}

/** Asserts that the page of `pageWith` plays at a URL, with nothing in the console. */
export async function assertPlaysAt(browser, url) {
  const page = await browser.newPage();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    // A layout looks for its nested skeletons by name, and the browser lists each miss.
    const isNoise = /GL Driver Message|Failed to load resource/.test(message.text());
    if (['error', 'warn'].includes(message.type()) && !isNoise) problems.push(message.text());
  });
  try {
    await page.goto(url);
    assert.deepEqual(problems, []);
    assert.deepEqual(await page.evaluate(play), [
      { pixi: 'none', isDrawn: true, steps: true },
      { pixi: 7, isDrawn: true, steps: true },
      { pixi: 8, isDrawn: true, steps: false },
    ]);
    assert.deepEqual(problems, []);
  } finally {
    await page.close();
  }
}

/** The same for a folder's `index.html`, served as it is under a strict policy. */
export async function assertPlaysFrom(browser, folder, mounts = {}) {
  const headers = { 'content-security-policy': "default-src 'self'" };
  const server = await listen(staticFiles({ mounts: { '/': folder, ...mounts }, headers }));
  try {
    await assertPlaysAt(browser, server.url);
  } finally {
    await server.close();
  }
}
