import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { build } from 'vite';
import { listen } from '../../scripts/server/listen.js';
import { staticFiles } from '../../scripts/server/static-files.js';
import { runIn, writeFiles } from '../package/consumer.js';
import { copyArt, launchBrowser } from '../package/playing.js';
import { createApps } from './project.js';

/** Each app is one paused stage, with a keyed list of two tinted heroes on one spot and a count of steps. */
const APPS = [
  { title: 'React components, in StrictMode', folder: 'react', main: 'main.tsx' },
  { title: 'React components, hydrated', folder: 'react', main: 'main.tsx', server: 'server.tsx' },
  { title: 'React tags, hydrated', folder: 'react-tags', main: 'main.tsx', server: 'server.tsx' },
  { title: 'Preact', folder: 'preact', main: 'main.tsx' },
  { title: 'Preact, hydrated', folder: 'preact', main: 'main.tsx', server: 'server.tsx' },
  { title: 'Solid 1', folder: 'solid', main: 'main.tsx' },
  { title: 'Solid 1, hydrated', folder: 'solid', main: 'main.tsx', server: 'server.tsx' },
  { title: 'Solid 2', folder: 'solid2', main: 'main.tsx' },
  { title: 'Vue', folder: 'vue', main: 'main.js' },
  { title: 'Vue, hydrated', folder: 'vue', main: 'main.js', server: 'server.js' },
  { title: 'Svelte', folder: 'svelte', main: 'main.js' },
  { title: 'Svelte, hydrated', folder: 'svelte', main: 'main.js', server: 'server.js' },
  { title: 'Angular', folder: 'angular', main: 'out/main.js' },
  { title: 'Angular, hydrated', folder: 'angular', main: 'out/main.js', server: 'out/server.js' },
];

// Development builds: only they mount twice in StrictMode, and warn of what a framework dislikes.
process.env.NODE_ENV = 'development';

async function renderOnServer(root, entry) {
  await build({ root, logLevel: 'error', build: { ssr: entry, outDir: 'server' } });
  return (await runIn(root, process.execPath, 'server/server.js')).trim();
}

/** Runs in the page: steps the stage, and tells what it shows. */
async function look(seconds) {
  const stage = document.querySelector('spine-stage');
  await stage.ready;
  stage.advance(seconds);
  const image = await createImageBitmap(await stage.snapshot());
  const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  const [red, green, blue] = [0, 1, 2].map(
    (channel) => data.filter((value, index) => index % 4 === channel && value > 128).length,
  );
  return { front: red > blue ? 'red' : 'blue', heroPixels: red + blue, textPixels: green, ...stage.info };
}

describe('an app built against the packed package', { timeout: 900_000 }, () => {
  let project, browser;
  before(async () => {
    [project, browser] = await Promise.all([createApps(), launchBrowser()]);
    await copyArt(project);
  });
  after(() => browser?.close());

  for (const { title, folder, main, server } of APPS) {
    describe(title, () => {
      const problems = [];
      let site, page, markup, heroes;
      const ofHeroes = (read) => heroes.evaluate((all, name) => all.map((hero) => hero[name]), read);

      before(async () => {
        const root = join(project, folder);
        markup = server ? await renderOnServer(root, server) : '';
        // Angular writes the whole body.
        const body = markup.includes('<body')
          ? markup.slice(markup.indexOf('<body'))
          : `<main>${markup}</main>`;
        const head = `<link rel="icon" href="data:,"><script type="module" src="./${main}"></script>`;
        writeFiles(root, { 'index.html': `<!doctype html>${head}${body}` });
        await build({ root, logLevel: 'error', build: { minify: false, reportCompressedSize: false } });

        site = await listen(
          staticFiles({ mounts: { '/': join(root, 'dist'), '/art/': join(project, 'art') } }),
        );
        page = await browser.newPage();
        page.setDefaultTimeout(120_000);
        page.on('pageerror', (error) => problems.push(error.message));
        page.on('console', (message) => {
          const isProblem = /error|warn/.test(message.type()) && !/GL Driver Message/.test(message.text());
          if (isProblem) problems.push(message.text());
        });
        await page.goto(site.url);
        await page.waitForFunction(() => document.querySelector('#red')?.status === 'ready');
        heroes = await page.evaluateHandle(() => [...document.querySelectorAll('spine-anim')]);
      });
      after(() => Promise.all([page?.close(), site?.close()]));

      if (server) it('has its tags in the HTML', () => assert.match(markup, /<spine-stage[^]*<spine-anim/));

      if (server && folder === 'react') {
        it('has its props there as attributes, but for a false flag', () => {
          assert.match(markup, /<spine-stage paused=""[^>]* reference-size="1600 900"/);
          assert.match(markup, /<spine-anim id="red" src="\/art\/hero.json" animation="idle" once=""/);
          assert.match(markup, / width="640"[^>]* style="--spine-box-width:640"/);
          assert.doesNotMatch(markup, /force-?canvas|onspine/i);
        });
      }

      it('has the objects and functions that its types allow', async () => {
        assert.deepEqual(await page.$eval('spine-text', ({ scale }) => scale), [1, 2]);
        const resolver = await page.$eval('spine-stage', ({ resolveUrl }) => typeof resolveUrl);
        assert.equal(resolver, folder.startsWith('react') ? 'undefined' : 'function');
      });

      it('draws, with a false flag off', async () => {
        const { front, heroPixels, textPixels, renderer } = await page.evaluate(look, 0);
        assert.deepEqual({ front, renderer }, { front: 'blue', renderer: 'webgl' });
        assert.ok(heroPixels > 1000 && textPixels > 100, `${heroPixels} and ${textPixels} pixels`);
      });

      it('binds an attribute, hears the events that follow, and binds their count to a text', async () => {
        const idle = await page.evaluate(look, 1);
        assert.equal(await page.$eval('spine-text', (text) => text.textContent.trim()), '0');
        assert.deepEqual([...(await ofHeroes('once')), ...(await ofHeroes('mix'))], [true, true, 1, 1]);
        await page.click('#run');
        const [duration] = await ofHeroes('duration');
        await page.evaluate(look, duration * 2.99);
        // Two heroes, three strides, two feet.
        await page.waitForFunction(() => document.querySelector('spine-text').textContent.trim() === '12');
        assert.notEqual((await page.evaluate(look, 0)).textPixels, idle.textPixels);
      });

      it('restores a default when a value becomes undefined', async () => {
        assert.deepEqual([...(await ofHeroes('once')), ...(await ofHeroes('mix'))], [false, false, 0.2, 0.2]);
      });

      it('reorders a keyed list, and restarts nothing', async () => {
        const times = await ofHeroes('time');
        assert.ok(times.every((time) => time > 0));
        await page.click('#reverse');
        assert.equal((await page.evaluate(look, 0)).front, 'red');
        assert.deepEqual(await ofHeroes('isConnected'), [true, true]);
        assert.deepEqual(await ofHeroes('time'), times);
      });

      it('lets go when unmounted, and mounts again', async () => {
        await page.click('#toggle');
        await page.waitForFunction((all) => all.every(({ status }) => status !== 'ready'), {}, heroes);
        await page.click('#toggle');
        assert.equal((await page.evaluate(look, 0)).front, 'red');
      });

      if (folder === 'angular') {
        it('runs no change detection for frames, though a listener of its own began them', async () => {
          const after = (count) =>
            page.$eval(
              'spine-stage',
              async (stage, frames) => {
                const sleep = () => new Promise((resolve) => setTimeout(resolve, 50));
                for (const last = stage.stats.frames + frames; stage.stats.frames < last;) await sleep();
                return window.checks;
              },
              count,
            );
          // A footstep has a listener, and so is checked.
          await page.$$eval('spine-anim', (all) => all.forEach((hero) => (hero.animation = 'wave')));
          await page.evaluate(look, 1);
          // The loop comes to rest, so that the click is what starts it.
          await page.evaluate(async () => {
            for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
          });
          await page.click('#resume');
          assert.equal(await after(2), await after(10));
        });
      }

      it('leaves the console clean', () => assert.deepEqual(problems, []));
    });
  }
});
