import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as vite from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { ROOT } from '../../scripts/build/shared.js';
import { CORPUS } from '../runner/corpus.js';
import { becomes, exported, strip } from '../support/playground.js';
import { artIn, newPage, serve } from '../support/shipping.js';
import { runIn, writeFiles } from './consumer.js';
import { projectWithTools } from './project-with-tools.js';

const pageOf = (body, tag = 'spine-anim') => `<!doctype html><html><head><link rel="icon" href="data:,">
<script type="module">import 'spine-stage/elements${tag && `/${tag}`}';</script></head><body>${body}</body></html>`;

/** Runs in the page. For each lone element: the colour at its centre, or how it failed. */
async function centres() {
  const colors = [];
  for (const element of document.querySelectorAll('body > :is(spine-anim, spine-layout, sprite-anim)')) {
    await customElements.whenDefined(element.localName);
    await element.ready;
    const image = await createImageBitmap(await element.snapshot());
    const pen = new OffscreenCanvas(1, 1).getContext('2d');
    pen.drawImage(image, -image.width >> 1, -image.height >> 1);
    const [red, , blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
    colors.push(
      alpha < 200 ? 'clear' : red > 240 && blue < 20 ? 'red' : blue > 240 && red < 20 ? 'blue' : 'drawn',
    );
  }
  return colors;
}

describe('spineStage()', { timeout: 600_000 }, () => {
  let project, spineStage;
  before(async () => {
    project = await projectWithTools('vite', 'svelte', '@sveltejs/kit', '@sveltejs/vite-plugin-svelte');
    ({ spineStage } = await import(
      pathToFileURL(join(project, 'node_modules/spine-stage/dist/node/vite.js'))
    ));
  });

  /** A site in a folder of the project, and the config that builds or serves it. */
  function site(name, files, { plugins = [], ...options } = {}, config = {}) {
    const root = join(project, name);
    writeFiles(root, files);
    return { root, logLevel: 'error', plugins: [spineStage(options), ...plugins], ...config };
  }
  const read = (...path) => readFileSync(join(...path), 'utf8');
  const fewest = { versions: ['4.2'], pixi: [] };

  it('builds a tag into a hashed zip, a poster that needs no script, and links for all that the first frame needs', async (t) => {
    const body = '<spine-anim src="./art/hero.json" animation="run" height="200"></spine-anim>';
    const config = site('one', { 'index.html': pageOf(body), ...artIn('hero/4.2', 'art/') }, fewest);
    await vite.build(config);
    const html = read(config.root, 'dist/index.html');
    assert.match(
      html,
      /<spine-anim width="\d+" src="\/assets\/hero-[\w-]+\.zip" animation="run" height="200"><img slot="poster" src="\/assets\/hero\.poster-[\w-]+\.webp"/,
    );
    const scripts = readdirSync(join(config.root, 'dist/assets')).filter((name) => name.endsWith('.js'));
    assert.deepEqual(
      scripts.filter((name) => /spine-(3|4\.[013])|pixi\d/.test(name)),
      [],
    );

    const address = await serve(t, join(config.root, 'dist'));
    const boxOf = (page, selector) =>
      page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
    const still = await newPage(t);
    await still.setJavaScriptEnabled(false);
    await still.goto(address);
    const poster = await boxOf(still, 'img');

    const page = await newPage(t);
    await page.goto(address);
    await page.$eval('spine-anim', (hero) => hero.ready);
    const fetched = page.requests
      .filter((url) => url.includes('/assets/'))
      .map((url) => new URL(url).pathname);
    assert.deepEqual(
      fetched.filter((path) => !html.includes(path)),
      [],
    );
    assert.equal(new Set(fetched).size, fetched.length);
    assert.deepEqual(await boxOf(page, 'spine-anim'), poster);
    assert.deepEqual([await page.evaluate(centres), page.problems], [['drawn'], []]);
  });

  it('takes layouts, sheets, named atlases and imports, under a relative base, and leaves public/ alone', async (t) => {
    const { 'b/box.atlas': atlas, ...box } = exported('b/box');
    const frames = { a: { frame: { x: 16, y: 0, w: 16, h: 16 } } };
    const files = {
      'index.html': pageOf(
        `<spine-layout src="machine/root.json"></spine-layout> <sprite-anim src="/s.json"></sprite-anim>
        <spine-anim src="b/box.json?lossless" atlas="b/other.atlas"></spine-anim> <spine-anim src="/open.json"></spine-anim>
        <spine-anim id="spread"></spine-anim> <script type="module" src="./main.js"></script>`,
        '',
      ),
      'main.js':
        "import props from './my art/cube.json?animation=idle&spine'; Object.assign(document.querySelector('#spread'), props, { paused: true });",
      ...artIn('machine/4.2', 'machine/'),
      ...box,
      'b/other.atlas': atlas,
      ...exported('my art/cube'),
      ...exported('public/open'),
      's.json': JSON.stringify({ frames, meta: { image: 's.png' } }),
      's.png': strip(16, '#f00', '#00f'),
    };
    const config = site('many', files, { versions: ['4.2'], pixi: [8], height: 300 }, { base: './' });
    await vite.build(config);
    assert.match(
      read(config.root, 'dist/index.html'),
      /src="assets\/machine-[\w-]+\.zip"[^]*src="\/open\.json"/,
    );
    const page = await newPage(t);
    await page.goto(await serve(t, join(config.root, 'dist')));
    assert.deepEqual(
      [await page.evaluate(centres), page.problems],
      [['drawn', 'blue', 'red', 'red', 'red'], []],
    );
  });

  it('optimises again only what has changed, and fails for a broken export or a missing core', async () => {
    const files = { 'index.html': '<spine-anim src="box.json"></spine-anim>', ...exported('box') };
    const config = () => site('cached', {}, {}, { cacheDir: join(project, 'cache') });
    const stamp = () =>
      readdirSync(join(project, 'cache'), { recursive: true })
        .filter((name) => name.endsWith('box.zip'))
        .map((name) => statSync(join(project, 'cache', name)).mtimeMs);
    writeFiles(config().root, files);
    await vite.build(config());
    const first = stamp();
    writeFiles(config().root, files);
    await vite.build(config());
    assert.deepEqual([stamp(), first.length], [first, 1]);
    writeFiles(config().root, { 'box.png': strip(16, '#00f', '#00f') });
    await vite.build(config());
    assert.notDeepEqual(stamp(), first);

    await assert.rejects(
      vite.build({ ...site('cached', {}, { versions: ['3.8'] }), logLevel: 'silent' }),
      /Add '4\.2' to "versions"/,
    );
    writeFiles(config().root, { 'box.json': '{"bones": [' });
    await assert.rejects(vite.build({ ...config(), logLevel: 'silent' }), /box\.json is not valid JSON/);
  });

  it('in development, reloads a new export in place, and turns inspect on', async (t) => {
    const body =
      '<spine-anim src="art/box.json"></spine-anim><spine-anim src="/open/box.json"></spine-anim><spine-anim id="spread"></spine-anim><script type="module" src="/main.js"></script>';
    const main =
      "import props from './art/box.json?spine'; document.querySelector('#spread').src = props.src;";
    const files = {
      'index.html': pageOf(body),
      'main.js': main,
      ...exported('art/box'),
      ...exported('public/open/box'),
    };
    const config = site(
      'dev',
      files,
      {},
      { server: { host: '127.0.0.1', port: 0 }, optimizeDeps: { exclude: ['spine-stage'] } },
    );
    const server = await (await vite.createServer(config)).listen();
    t.after(() => server.close());
    const page = await newPage(t);
    await page.goto(server.resolvedUrls.local[0]);
    await becomes(() => page.evaluate(centres), ['red', 'red', 'red']);
    assert.equal(
      await page.evaluate(
        () => (window.isSamePage = document.documentElement.hasAttribute('data-spine-inspect')),
      ),
      true,
    );
    const blue = strip(16, '#00f', '#00f');
    writeFiles(config.root, { 'art/box.png': blue, 'public/open/box.png': blue });
    await becomes(() => page.evaluate(centres), ['blue', 'blue', 'blue']);
    assert.equal(await page.evaluate(() => window.isSamePage), true);
  });

  it('makes an ad: one file under 800 kB that plays from file: with no request and no connect-src', async (t) => {
    const spineboy = join(CORPUS, 'spine/4.2/spineboy');
    const src = existsSync(spineboy) ? 'art/spineboy-pro.json' : 'art/hero.json';
    const policy = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";
    const html = pageOf(`<spine-anim src="${src}" animation="run"></spine-anim>`, '').replace(
      /<link .*?>/,
      `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    );
    const config = site(
      'ad',
      { 'index.html': html, ...artIn('hero/4.2', 'art/') },
      { ...fewest, plugins: [viteSingleFile()] },
    );
    if (existsSync(spineboy)) cpSync(spineboy, join(config.root, 'art'), { recursive: true });
    await vite.build(config);
    const file = join(config.root, 'dist/index.html');
    assert.deepEqual(readdirSync(join(config.root, 'dist')), ['index.html']);
    t.diagnostic(`${src} is ${statSync(file).size} bytes as one file`);
    assert.ok(statSync(file).size < 800_000);
    const page = await newPage(t);
    await page.goto(pathToFileURL(file).href);
    assert.deepEqual([await page.evaluate(centres), page.problems], [['drawn'], []]);
    assert.deepEqual(page.requests, [pathToFileURL(file).href]);
  });

  it('renders on SvelteKit’s server, by the manual’s example, and has types', async (t) => {
    const [, component] = /```svelte\n([^]*?)```/.exec(read(ROOT, 'docs/shipping.md'));
    const { root } = site('kit', {
      'package.json': '{ "type": "module" }',
      'svelte.config.js': 'export default {};',
      'vite.config.js': `import { sveltekit } from '@sveltejs/kit/vite'; import { spineStage } from 'spine-stage/vite';
        export default { plugins: [spineStage({ versions: ['4.2'], pixi: [] }), sveltekit()] };`,
      'src/app.html':
        '<!doctype html><html><head><link rel="icon" href="data:,">%sveltekit.head%</head><body>%sveltekit.body%</body></html>',
      'src/routes/+page.js': 'export const prerender = true;',
      'src/routes/+page.svelte': component,
      'typed.ts': `import hero from './hero.json?spine'; import { spineStage } from 'spine-stage/vite';
        export const src: string = hero.src;
        // @ts-expect-error
        hero.scr; // @ts-expect-error
        spineStage({ pixi: [9] });`,
      ...artIn('hero/4.2', 'src/routes/'),
    });
    await runIn(root, process.execPath, join(project, 'node_modules/vite/bin/vite.js'), 'build');
    const html = read(root, '.svelte-kit/output/prerendered/pages/index.html');
    assert.match(
      html,
      /<spine-anim src="[^"]+\.zip" poster="[^"]+" animation="run">.*<img slot="poster" src="[^"]+\.webp"/,
    );
    writeFiles(root, { '.svelte-kit/output/client/index.html': html });
    const page = await newPage(t);
    await page.goto(await serve(t, join(root, '.svelte-kit/output/client')));
    assert.deepEqual([await page.evaluate(centres), page.problems], [['drawn'], []]);

    const flags =
      '--ignoreConfig --strict --noEmit --skipLibCheck --module preserve --types spine-stage/types/vite'.split(
        ' ',
      );
    await runIn(root, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, 'typed.ts');
  });
});
