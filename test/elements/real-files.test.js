import { expect } from '@open-wc/testing';
import { describeCorpus } from '../support/corpus.js';
import { mounted, picture, stageOf, takeReports } from '../support/elements.js';
import { MAJORS, RENDERERS, USUAL_MINOR } from '../support/engines.js';
import {
  RIG,
  exportFiles,
  paletteAtlas,
  paletteCanvas,
  point,
  publish,
  region,
  skeletonJson,
} from '../support/fixtures.js';
import { fontPage, fontSource } from '../support/fonts.js';
import { blobOf, utf16 } from '../support/loading.js';
import { closePages, openPage } from '../support/pages.js';
import { colorAt, drawnBox, meanDifference } from '../support/pixels.js';

const windowsText = (text) => utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`, true);

async function pictureOf(files, markup, attributes) {
  const folder = await publish(files);
  return picture(await stageOf(markup(folder.url), attributes));
}

function halved(canvas) {
  const half = new OffscreenCanvas(canvas.width / 2, canvas.height / 2);
  half.getContext('2d').drawImage(canvas, 0, 0, half.width, half.height);
  return half;
}

describe('an export as people have it', () => {
  /** Each gives files, the skeleton first. */
  const FORMS = {
    'as UTF-16 with CRLF, under Unity’s names': (json, atlas) => ({
      'RIG.json.txt': windowsText(json),
      'RIG.atlas.txt': windowsText(atlas('RIG.PNG')),
      'RIG.PNG': paletteCanvas(),
    }),
    'with any script, spaces, # and % in its names, and a backslash in a path': (json, atlas) => ({
      '角色 #1 50%.json': `\ufeff${json.replaceAll('"red"', '"빨강 é"')}`,
      '角色 #1 50%.atlas': atlas('листы\\a #1.png').replace(/^red$/m, '빨강 é'.normalize('NFD')),
      'листы/a #1.png': paletteCanvas(),
    }),
    'with a half-size WebP page': async (json, atlas) => ({
      'rig.json': json,
      'rig.atlas': atlas('rig.png'),
      'rig.png': await blobOf(halved(paletteCanvas()), 'image/webp'),
    }),
    'with a version that has no patch': (json, atlas) => ({
      'rig.json': json.replace(/("spine": "\d\.\d)[^"]*/, '$1'),
      'rig.atlas': atlas('rig.png'),
      'rig.png': paletteCanvas(),
    }),
    'from a beta, on a server that answers a miss with HTML': (json, atlas) => ({
      'rig-pro.json': json.replace(/("spine": "\d\.\d)[^"]*/, '$1.75-beta'),
      'rig-pro.atlas': '<!doctype html><title>App</title>',
      'rig.atlas': atlas('rig.png'),
      'rig.png': paletteCanvas(),
    }),
  };

  for (const major of MAJORS) {
    it(`gives the clean one's picture on Pixi ${major}`, async () => {
      const minor = USUAL_MINOR[major];
      const show = (files) =>
        pictureOf(
          files,
          (url) =>
            `<spine-anim src="${url(Object.keys(files)[0])}?v=2" animation="walk" time="0.5"></spine-anim>`,
          `pixi="${major}"`,
        );
      const clean = await show(exportFiles({ rig: RIG }, minor));
      expect([colorAt(clean, 100, 100), colorAt(clean, 100, 140)]).to.eql(['red', 'blue']);

      const json = JSON.stringify(skeletonJson(RIG, minor), null, 1);
      for (const [form, filesOf] of Object.entries(FORMS)) {
        const shown = await show(await filesOf(json, (page) => paletteAtlas(minor, page)));
        expect(meanDifference(shown, clean), form).to.be.below(0.01);
      }
    });
  }
});

describe('an export whose default skin has shapes and no image', () => {
  it('wears its first other skin', async () => {
    const files = exportFiles({
      rig: { slots: { mark: point(), body: 'root' }, skins: { cool: { body: region('cyan', 40) } } },
    });
    const shown = await pictureOf(files, (url) => `<spine-anim src="${url('rig.json')}"></spine-anim>`);
    expect(colorAt(shown, 100, 100)).to.equal('cyan');
  });
});

describe('other files as people have them', () => {
  const SAVED_AS = [(text) => text, (text) => `\ufeff${text}`, windowsText];
  const pretty = (json) => JSON.stringify(json, null, 2);

  it("give the clean ones' picture for a manifest, its settings and its font", async () => {
    const slots = { back: region('blue', 180), text_score: 'root', particles_dust: 'root' };
    const config = { lifetime: { min: 9, max: 9 }, frequency: 0.1, maxParticles: 1, pos: { x: 0, y: 60 } };
    const pictures = [];
    for (const save of SAVED_AS) {
      const files = {
        ...exportFiles({ 'my spine/root': { slots } }),
        'settings/texts.json': save(
          pretty({ score: { type: 'bitmapText', fontFamily: 'ブロック', value: 'AB' } }),
        ),
        'settings/particles.json': save(
          pretty({ dust: { textures: ['dust #1.png'], config, autoplay: true } }),
        ),
        'ブロック.fnt': save(fontSource({ face: 'ブロック' })),
        'ブロック.png': fontPage(),
        'dust #1.png': paletteCanvas(),
      };
      const assets = Object.keys(files).map((name) => ({ alias: name, src: name.replace('/', '\\') }));
      const { url } = await publish({ ...files, 'assets.txt': save(pretty({ bundles: [{ assets }] })) });
      const stage = await stageOf(`<spine-layout src=" ${url('assets.txt')}?v=2\n"></spine-layout>`);
      stage.advance(0.5);
      pictures.push(await picture(stage));
    }
    const [clean] = pictures;
    expect([colorAt(clean, 20, 20), colorAt(clean, 20, 160)]).to.eql(['blue', 'green']);
    expect(colorAt(clean, 95, 100)).not.to.equal('blue');
    for (const shown of pictures) expect(meanDifference(shown, clean)).to.equal(0);
  });

  it('give the same frame of a sheet', async () => {
    const frames = { 'кадр 1': { frame: { x: 32, y: 0, w: 32, h: 32 } } };
    for (const save of SAVED_AS) {
      const files = { 'SHEET.TXT': save(pretty({ frames, meta: { image: 'art\\50% #1.png' } })) };
      const shown = await pictureOf(
        { ...files, 'art/50% #1.png': paletteCanvas() },
        (url) => `<sprite-anim src="${url('SHEET.TXT')}"></sprite-anim>`,
      );
      expect(colorAt(shown, 100, 100)).to.equal('green');
    }
  });
});

describe('a page of its own', () => {
  afterEach(closePages);

  async function pageOf(files, markup, headers) {
    const html = `<script type="module" src="/dist/elements.js"></script>${markup}`;
    const response = new Response(html, { headers: { 'content-type': 'text/html', ...headers } });
    const folder = await publish({ ...files, 'page.html': response });
    return { folder, open: () => openPage(folder.url('page.html')) };
  }

  it("makes one failing request for Unity's x.json beside x.atlas.txt", async () => {
    const { 'rig.atlas': atlas, ...files } = exportFiles({ rig: RIG });
    const { open } = await pageOf(
      { ...files, 'rig.atlas.txt': atlas },
      '<spine-anim src="rig.json"></spine-anim>',
    );
    const page = await open();
    await page.one('spine-anim').ready;
    const names = page.window.performance.getEntriesByType('resource').map(({ name }) => name);
    const asked = names.filter((name) => name.includes('/files/')).map((name) => name.split('/').at(-1));
    expect(asked).to.have.members(['rig.json', 'rig.atlas', 'rig.atlas.txt', 'rig.png']);
  });

  it('reads XML and plist sheets where Trusted Types are required, and allow no policy of ours', async () => {
    const files = {
      'a.xml': '<TextureAtlas><SubTexture name="a" x="32" y="0" width="32" height="32"/></TextureAtlas>',
      'a.plist':
        '<plist><dict><key>frames</key><dict><key>a</key><dict><key>frame</key><string>{{32,0},{32,32}}</string></dict></dict></dict></plist>',
      'a.png': paletteCanvas(),
    };
    const markup = '<sprite-anim src="a.xml"></sprite-anim><sprite-anim src="a.plist"></sprite-anim>';
    const policy = "require-trusted-types-for 'script'; trusted-types lit-html";
    const page = await (await pageOf(files, markup, { 'content-security-policy': policy })).open();
    for (const name of ['a.xml', 'a.plist'])
      expect(colorAt(await picture(page.one(`[src="${name}"]`)), 150, 150), name).to.equal('green');
  });
});

describeCorpus('each shared case of a file as people have it', () => {
  for (const renderer of RENDERERS) {
    it(`looks like its twin with ${renderer}`, async () => {
      const rows = await (await fetch('/cases/files/cases.json')).json();
      const pictures = new Map();
      for (const { name, element, twin, ...attributes } of rows) {
        const inFolder = (list) => list.replace(/[^\s,]+/g, `/cases/files/${name}/$&`);
        const written = Object.entries(attributes).map(
          ([key, value]) => `${key}="${['src', 'atlas'].includes(key) ? inFolder(value) : value}"`,
        );
        const shown = await mounted(`<${element} ${written.join(' ')} ${renderer} paused></${element}>`);
        pictures.set(name, await picture(shown));
        shown.remove();
        expect(drawnBox(pictures.get(name)), name).not.to.equal(undefined);
        expect(meanDifference(pictures.get(name), pictures.get(twin)), name).to.be.below(0.5);
        expect(
          takeReports().map(({ code }) => code),
          name,
        ).to.eql(name === 'region-not-in-atlas' ? ['missing-region'] : []);
      }
    });
  }
});
