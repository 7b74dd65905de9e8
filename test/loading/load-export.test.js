import { expect } from '@open-wc/testing';
import { parseAtlas } from '../../src/loading/atlas.js';
import { loadExport } from '../../src/loading/load-export.js';
import { LoadedFile, loadFile } from '../../src/loading/load-file.js';
import { loadImage } from '../../src/loading/load-image.js';
import { LIMITS } from '../../src/shared/limits.js';
import { draw, sceneOf } from '../ports/scenes.js';
import { MAJORS, createEngine } from '../support/engines.js';
import { RIG, exportFiles, paletteAtlas, paletteCanvas, publish, skeletonJson } from '../support/fixtures.js';
import { LFS_POINTER, blobOf, expectFailure, leaseHolder, skelBytes, utf16 } from '../support/loading.js';
import { pixelAt } from '../support/pixels.js';

const { display } = await createEngine(8, { minors: [] });

const SKELETON = skeletonJson(RIG, '4.2');
const JSON_TEXT = JSON.stringify(SKELETON, null, 2);
const ATLAS = paletteAtlas('4.2', 'rig.png');
const FILES = exportFiles({ rig: RIG });
const HTML = '<!DOCTYPE html>\n<html><body>Our app</body></html>';

const encode = (text) => new TextEncoder().encode(text);
const regionsOf = (text) =>
  parseAtlas(new LoadedFile('a', 'a', encode(text))).flatMap(({ regions }) =>
    regions.map((region) => ({ ...region, page: undefined })),
  );

/** Asserts that an export is the standard rig, whole. */
function expectRig(loaded) {
  const { skeleton, atlasText, textures } = loaded.sourceFor(display);
  expect(skeleton).to.eql(JSON.parse(JSON_TEXT));
  expect(regionsOf(atlasText)).to.eql(regionsOf(ATLAS));
  expect(Object.values(textures).map(({ width }) => width)).to.eql([256]);
}

describe('loadExport', () => {
  const hold = leaseHolder();
  const load = async (files, name = 'rig.json', options = {}) =>
    hold(loadExport((await publish(files)).url(name), options));

  describe('sharing', () => {
    it('fetches each file once for fifty holders, and frees it with the last', async () => {
      const folder = await publish(FILES);
      const leases = await Promise.all(Array.from({ length: 50 }, () => loadExport(folder.url('rig.json'))));
      expect(new Set(leases.map(({ value }) => value.sourceFor(display))).size).to.equal(1);
      expect(await Promise.all(Object.keys(FILES).map(folder.requests))).to.eql([1, 1, 1]);

      const texture = leases[0].value.sourceFor(display).textures['rig.png'];
      for (const lease of [...leases.slice(1), leases[1]]) lease.release();
      expect(texture.destroyed).to.equal(false);
      leases[0].release();
      expect(texture.destroyed).to.equal(true);
      await hold(loadExport(folder.url('rig.json')));
      expect(await folder.requests('rig.json')).to.equal(2);
    });

    it('fetches an atlas once for the skeletons that share it', async () => {
      const folder = await publish({ ...FILES, 'rig-pro.json': SKELETON, 'rig-ess.json': SKELETON });
      for (const name of ['rig-pro.json', 'rig-ess.json'])
        expectRig(await hold(loadExport(folder.url(name))));
      expect(await Promise.all(['rig.atlas', 'rig.png'].map(folder.requests))).to.eql([1, 1]);
    });

    it('lets one holder cancel without failing the other', async () => {
      const folder = await publish(FILES);
      const release = await folder.hold('rig.png');
      const controller = new AbortController();
      const cancelled = loadExport(folder.url('rig.json'), { signal: controller.signal }).catch((e) => e);
      const kept = hold(loadExport(folder.url('rig.json')));
      await folder.requested('rig.png');
      controller.abort();
      expect((await cancelled).name).to.equal('AbortError');
      await release();
      expectRig(await kept);
    });

    it('keeps no failure', async () => {
      const folder = await publish({ ...FILES, 'rig.png': new Response('', { status: 500 }) });
      await expectFailure(loadExport(folder.url('rig.json')), 'network', 'rig.png', '500');
      await folder.put(FILES);
      expectRig(await hold(loadExport(folder.url('rig.json'))));
    });

    it('tells the version before the images come, and ends its progress at the total', async () => {
      const folder = await publish(FILES);
      const release = await folder.hold('rig.png');
      const { promise: told, resolve } = Promise.withResolvers();
      const progress = [];
      const onProgress = (step) => progress.push(step);
      const loading = hold(loadExport(folder.url('rig.json'), { onVersion: resolve, onProgress }));
      expect(await told).to.equal(SKELETON.skeleton.spine);
      await release();
      await loading;
      const png = await blobOf(paletteCanvas());
      const total = JSON.stringify(SKELETON).length + png.size;
      expect(progress.at(-1)).to.eql({ loaded: total, total });
    });
  });

  describe('files as people have them', () => {
    const SAVED_AS = {
      'a byte order mark': (text) => `\ufeff${text}`,
      CRLF: (text) => text.replaceAll('\n', '\r\n'),
      'UTF-16 LE': (text) => utf16(`\ufeff${text}`, true),
      'UTF-16 BE': (text) => utf16(`\ufeff${text}`, false),
      'blank lines and trailing spaces': (text) => `\n\n${text.replaceAll('\n', ' \n\n')}`,
      'the wrong MIME type': (text) => new Response(text, { headers: { 'content-type': 'text/html' } }),
    };
    for (const [form, save] of Object.entries(SAVED_AS)) {
      it(`reads text with ${form}`, async () => {
        expectRig(await load({ ...FILES, 'rig.json': save(JSON_TEXT), 'rig.atlas': save(ATLAS) }));
      });
    }

    for (const [skeleton, atlas, page] of [
      ['rig.json.txt', 'rig.atlas.txt', 'rig.png'],
      ['rig.skel.bytes', 'rig-pma.atlas.txt', 'rig.png'],
      ['RIG.JSON', 'RIG.ATLAS', 'RIG.PNG'],
      ['rig', 'rig.atlas', 'page'],
      ['rig-pro.json', 'rig-pma.atlas', 'rig.png'],
      ['my rig #2 100%.json', 'my rig #2 100%.atlas', 'a #1 50% ?.png'],
      ['角色.json', '角色.atlas', 'страница 한.png'],
    ]) {
      it(`finds ${atlas} and ${page} for ${skeleton}`, async () => {
        const files = { [skeleton]: SKELETON, [atlas]: paletteAtlas('4.2', page), [page]: paletteCanvas() };
        expectRig(await load(files, skeleton));
      });
    }

    it('takes a src typed with a bare # and %', async () => {
      const folder = await publish(exportFiles({ 'rig #2 100%': RIG }));
      expectRig(await hold(loadExport(` ${folder.url()}rig #2 100%.json `)));
    });

    it('knows a .skel by its content', async () => {
      expect(await load({ 'rig.json': skelBytes() })).to.include({ binary: true, version: '4.2.43' });
    });

    it('resolves each page against the atlas, backslashes too', async () => {
      const atlas = `${paletteAtlas('3.8', 'pages\\one.png')}\n${paletteAtlas('3.8', '../two.png')}`;
      const pages = { 'art/pages/one.png': paletteCanvas(), 'two.png': paletteCanvas() };
      const folder = await publish({ 'rig.json': SKELETON, 'art/a.atlas': atlas, ...pages });
      const loaded = await hold(loadExport(folder.url('rig.json'), { atlas: folder.url('art/a.atlas') }));
      expect(loaded.sourceFor(display).textures).to.have.keys('pages\\one.png', '../two.png');
    });

    it('carries the query to every file, through resolveUrl', async () => {
      const folder = await publish({ a1: SKELETON, b2: ATLAS, c3: paletteCanvas() });
      const hashed = { 'rig.json?v=7': 'a1', 'rig.atlas?v=7': 'b2', 'rig.png?v=7': 'c3' };
      const resolveUrl = async (url) => folder.url(hashed[url.split('/').at(-1)] ?? 'missing');
      expectRig(await hold(loadExport(`${folder.url('rig.json')}?v=7`, { resolveUrl })));
    });

    it('follows a redirect of the folder, and one of the skeleton alone', async () => {
      const moved = await publish(FILES);
      const alone = await publish({ signed: SKELETON });
      const to = (location) => new Response('', { status: 302, headers: { location } });
      expectRig(await load({ 'rig.json': to(moved.url('rig.json')) }));
      expectRig(await load({ ...FILES, 'rig.json': to(alone.url('signed')) }));
    });

    it('loads from blob: and data: URLs', async () => {
      const page = paletteCanvas().toDataURL();
      const atlas = URL.createObjectURL(new Blob([ATLAS]));
      const src = `data:application/json;base64,${btoa(JSON_TEXT)}`;
      expectRig(await hold(loadExport(src, { atlas, pages: { 'rig.png': page } })));
      const embedded = URL.createObjectURL(new Blob([paletteAtlas('4.2', page)]));
      expectRig(await hold(loadExport(URL.createObjectURL(new Blob([JSON_TEXT])), { atlas: embedded })));
    });

    it('takes the files themselves from resolveUrl, and fetches nothing', async () => {
      const folder = await publish();
      const blobs = {
        json: new Blob([JSON_TEXT]),
        atlas: new Blob([ATLAS]),
        png: await blobOf(paletteCanvas()),
      };
      const resolveUrl = (url) => blobs[url.split('.').at(-1)];
      expectRig(await hold(loadExport(folder.url('rig.json'), { resolveUrl })));
      expect(await Promise.all(Object.keys(FILES).map(folder.requests))).to.eql([0, 0, 0]);
    });

    it('reads WebP under any name', async () => {
      expectRig(await load({ ...FILES, 'rig.png': await blobOf(paletteCanvas(), 'image/webp') }));
    });

    it("keeps the atlas's size for a half-size page", async () => {
      const half = new OffscreenCanvas(128, 16);
      half.getContext('2d').drawImage(paletteCanvas(), 0, 0, 128, 16);
      const { pages, textures } = (await load({ ...FILES, 'rig.png': half })).sourceFor(display);
      expect([pages[0].width, textures['rig.png'].width]).to.eql([256, 128]);
    });

    it('looks past the HTML that a server sends for a miss', async () => {
      expectRig(await load({ ...FILES, 'rig.atlas': HTML, 'rig.atlas.txt': ATLAS }));
      await expectFailure(load({ 'rig.json': HTML }), 'not-found', 'rig.json', 'HTML page');
    });

    it('needs no atlas for a skeleton with no images', async () => {
      const loaded = await load({ 'rig.json': skeletonJson({ slots: { hat: 'root' } }, '4.2') });
      expect(loaded.sourceFor(display)).to.deep.include({ atlasText: '', textures: {} });
    });

    for (const type of ['image/png', 'image/webp']) {
      it(`draws a premultiplied ${type} in its true colours, on every Pixi`, async () => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 4, height: 4 });
        const context = Object.assign(canvas.getContext('2d'), { fillStyle: 'rgb(128 64 0 / 0.5)' });
        context.fillRect(0, 0, 4, 4);
        const url = (await publish({ page: await blobOf(canvas, type) })).url('page');
        const loaded = await hold(loadImage(url, { pma: true }));
        for (const major of MAJORS) {
          const engine = await createEngine(major, { minors: [] });
          for (const forceCanvas of major === 4 ? [false] : [false, true]) {
            const renderer = await engine.surface.createRenderer({ forceCanvas });
            const sprite = engine.display.createSprite(loaded.textureFor(engine.display));
            pixelAt(draw(renderer, sceneOf(engine, sprite), 4), 1, 1).forEach((value, i) =>
              expect(value, `Pixi ${major}, ${renderer.kind}`).to.be.closeTo([255, 128, 0, 128][i], 3),
            );
            renderer.destroy();
          }
        }
      });
    }
  });

  describe('broken files', () => {
    const cutPng = async () => (await blobOf(paletteCanvas())).slice(0, 40);
    const BROKEN = [
      ['a missing skeleton', 'rig.json', new Response('', { status: 404 }), 'not-found', '404'],
      ['a forbidden skeleton', 'rig.json', new Response('', { status: 403 }), 'network', '403'],
      ['an empty skeleton', 'rig.json', '', 'bad-skeleton', 'is empty'],
      ['invalid JSON', 'rig.json', '{\n  "bones": [1,]\n}', 'bad-skeleton', 'line 2, column 15'],
      [
        'a comment in JSON',
        'rig.json',
        '{\n// note\n}',
        'bad-skeleton',
        'line 2, column 1: JSON has no comm',
      ],
      ['JSON nested without end', 'rig.json', '['.repeat(100_000), 'bad-skeleton', 'is not valid JSON ('],
      ['UTF-16 LE with no mark', 'rig.json', utf16(JSON_TEXT, true), 'bad-skeleton', 'no byte order mark'],
      ['UTF-16 BE with no mark', 'rig.atlas', utf16(ATLAS, false), 'bad-atlas', 'no byte order mark'],
      ['Windows-1252', 'rig.json', Uint8Array.of(0x7b, 0x22, 0xe9, 0x22), 'bad-skeleton', 'Save it as UTF-8'],
      ['cut-off JSON', 'rig.json', JSON_TEXT.slice(0, 300), 'bad-skeleton', 'cut off'],
      ['a number in quotes', 'rig.json', { bones: [{ name: 'a', x: '5' }] }, 'bad-skeleton', 'at bones.0.x'],
      [
        'an unknown parent',
        'rig.json',
        { bones: [{ name: 'a', parent: 'b' }] },
        'bad-skeleton',
        'parent "b"',
      ],
      ['a sprite sheet', 'rig.json', { frames: {} }, 'bad-skeleton', '<sprite-anim>'],
      ['an atlas as the skeleton', 'rig.json', ATLAS, 'bad-skeleton', 'is an atlas'],
      ['a gzipped skeleton', 'rig.json', Uint8Array.of(0x1f, 0x8b, 8, 0), 'bad-skeleton', 'gzipped'],
      ['an LFS skeleton', 'rig.json', LFS_POINTER, 'bad-skeleton', 'git lfs pull'],
      ['an LFS atlas', 'rig.atlas', LFS_POINTER, 'bad-atlas', 'git lfs pull'],
      ['an LFS page', 'rig.png', LFS_POINTER, 'bad-image', 'git lfs pull'],
      ['a missing atlas', 'rig.atlas', new Response('', { status: 404 }), 'not-found', 'Texture atlas'],
      ['JSON as the atlas', 'rig.atlas', JSON_TEXT, 'bad-atlas', 'not a Spine atlas'],
      ['a cut-off atlas', 'rig.atlas', ATLAS.slice(0, ATLAS.lastIndexOf(',')), 'bad-atlas', 'line'],
      ['a missing page', 'rig.png', new Response('', { status: 404 }), 'not-found', 'page of rig.atlas'],
      ['a cut-off page', 'rig.png', cutPng, 'bad-image', 'cut off'],
    ];
    for (const [fault, name, content, code, cause] of BROKEN) {
      it(`names the file and the cause for ${fault}`, async () => {
        const files = { ...FILES, [name]: typeof content === 'function' ? await content() : content };
        await expectFailure(load(files), code, name, cause);
      });
    }

    it('explains a CORS refusal', async () => {
      // The same test server, under another origin.
      const url = new URL((await publish(FILES)).url('rig.json'));
      url.hostname = url.hostname === 'localhost' ? '127.0.0.1' : 'localhost';
      await expectFailure(loadExport(url.href), 'network', 'rig.json', 'Access-Control-Allow-Origin');
    });

    it('explains a file: URL', () => expectFailure(loadExport('file:///rig.json'), 'network', 'over HTTP'));

    it('reports a resolver that throws, and one that knows of no such file', async () => {
      const throwing = () => Promise.reject(new Error('no token'));
      await expectFailure(load(FILES, 'rig.json', { resolveUrl: throwing }), 'callback', 'no token');
      await expectFailure(load(FILES, 'rig.json', { resolveUrl: () => false }), 'not-found', 'rig.json');
    });

    it('keeps a signature out of its messages', async () => {
      const error = await expectFailure(
        loadExport(`${(await publish()).url('a.json')}?key=secret`),
        'not-found',
      );
      expect(error.message).not.to.include('secret');
    });
  });

  describe('limits', () => {
    it('refuses a file by its declared size', async () => {
      const headers = { 'content-length': String(LIMITS.bytesPerFile + 1) };
      const folder = await publish({ 'big.skel': new Response('x'.repeat(2048), { headers }) });
      await expectFailure(loadFile(folder.url('big.skel')), 'limit', 'big.skel', '134,217,728');
    });

    it('refuses a page by its header, before decoding it', async () => {
      const png = new DataView(await (await blobOf(paletteCanvas())).arrayBuffer());
      png.setUint32(16, 60_000);
      await expectFailure(load({ ...FILES, 'rig.png': png.buffer }), 'limit', 'rig.png', '60,000');
    });

    it('treats __proto__ as any other name', async () => {
      const atlas = paletteAtlas('4.2', '__proto__');
      const files = { ...FILES, 'rig.atlas': atlas, ['__proto__']: paletteCanvas() };
      expect(Object.keys((await load(files)).sourceFor(display).textures)).to.eql(['__proto__']);
    });
  });
});
