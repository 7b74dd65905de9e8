// For Node tests of what `optimize` and the Vite plugin write: art to feed them, and Chromium to show the results.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { unzipSync } from 'fflate';
import puppeteer from 'puppeteer-core';
import sharp from 'sharp';
import { buildArt } from '../../art/build.js';
import { ROOT } from '../../scripts/build/shared.js';
import { CHROMIUM_ARGS, chromiumPath } from '../../scripts/chromium.js';
import { listen } from '../../scripts/server/listen.js';
import { staticFiles } from '../../scripts/server/static-files.js';

await buildArt();
export const ASSETS = join(ROOT, 'demo/assets');

/** The files of a folder of the demo's art, for a scratch folder's `write`. */
export function artIn(folder, prefix = '') {
  const entries = readdirSync(join(ASSETS, folder), { recursive: true }).filter((name) =>
    /\.[a-z]+$/.test(name),
  );
  return Object.fromEntries(entries.map((name) => [prefix + name, readFileSync(join(ASSETS, folder, name))]));
}

/** A PNG with exactly the `[r, g, b, a]` that `texelAt(x, y)` gives. */
export function exactPng(width, height, texelAt) {
  const texels = Array.from({ length: width * height }, (_, at) =>
    texelAt(at % width, Math.floor(at / width)),
  );
  return sharp(Uint8Array.from(texels.flat()), { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
}

/** The files in a result's zip, as buffers. */
export function unzipped({ files, attributes }) {
  return Object.fromEntries(
    Object.entries(unzipSync(files.get(attributes.src))).map(([name, bytes]) => [name, Buffer.from(bytes)]),
  );
}

let launching;
after(async () => (await launching)?.close());

/** A tab for the length of a test. `problems` has what a visitor would find in its console. */
export async function newPage(t) {
  const browser = await (launching ??= puppeteer.launch({
    executablePath: chromiumPath(),
    args: CHROMIUM_ARGS,
  }));
  const page = Object.assign(await browser.newPage(), { problems: [], requests: [] });
  page.on(
    'console',
    (message) =>
      ['warn', 'error'].includes(message.type()) &&
      !/GL Driver|WebGL/.test(message.text()) &&
      page.problems.push(message.text()),
  );
  page.on('pageerror', (error) => page.problems.push(error.message));
  page.on('request', (request) => page.requests.push(request.url()));
  t.after(() => page.close());
  return page;
}

/** Serves a folder for the length of a test, with the build under `/dist/`, and gives its address. */
export async function serve(t, folder) {
  const mounts = {
    '/': folder,
    '/dist/': join(ROOT, 'dist'),
    '/pixels.js': join(ROOT, 'test/support/pixels.js'),
  };
  const server = await listen(staticFiles({ mounts, redirects: { '/favicon.ico': '/pixels.js' } }));
  t.after(() => server.close());
  return server.url;
}

/**
 * Opens a scratch folder in Chromium. Gives a function that draws two pieces of markup with WebGL, some seconds in, and
 * resolves with the share of their drawn pixels that differ. An `<img>` is drawn as a poster is.
 */
export async function comparer(t, folder) {
  folder.write({ 'index.html': '<!doctype html><script type="module" src="/dist/elements.js"></script>' });
  const page = await newPage(t);
  await page.goto(await serve(t, folder.path));
  async function compare(markups, seconds) {
    const { differingShare, drawnBox, pixelsOf } = await import('/pixels.js');
    const pictures = [];
    for (const markup of markups) {
      document.body.innerHTML = markup;
      const element = document.body.firstElementChild;
      element.paused = true;
      await (element.ready ?? element.decode());
      element.advance?.(seconds);
      pictures.push(pixelsOf(await createImageBitmap(element.snapshot ? await element.snapshot() : element)));
    }
    if (!drawnBox(pictures[0])) throw new Error('Nothing was drawn.');
    if (pictures[0].width !== pictures[1].width)
      throw new Error(`The widths are ${pictures.map(({ width }) => width)}.`);
    return differingShare(...pictures);
  }
  return Object.assign((a, b, seconds = 0.3) => page.evaluate(compare, [a, b], seconds), { page });
}
