import { expect } from '@open-wc/testing';
import { loadExport } from '../../../src/loading/load-export.js';
import { createEngine } from '../../support/engines.js';
import {
  atlasText,
  paletteAtlas,
  paletteCanvas,
  publish,
  region,
  skeletonJson,
} from '../../support/fixtures.js';
import { describeCorpus } from '../../support/corpus.js';
import { expectFailure, leaseHolder } from '../../support/loading.js';

const { display } = await createEngine(8, { minors: [] });

const SKELETON = skeletonJson({ slots: { a: region('red', 20), b: region('blue', 20) } }, '4.2');
const atlasOf = (page, ...names) =>
  atlasText([{ name: page, width: 256, height: 32, regions: names.map((name) => ({ name, x: 0, y: 0, width: 8, height: 8 })) }], '4.2'); // prettier-ignore

describe('finding the images of a skeleton', () => {
  const hold = leaseHolder();
  const pagesOf = async (url, options) => (await hold(loadExport(url, options))).sourceFor(display).pages;
  const pageNames = async (...args) => (await pagesOf(...args)).map(({ name }) => name);

  for (const [skeleton, atlas] of [
    ['knight/skeleton.json', 'knight/knight.atlas'],
    ['Knight/export/skeleton.json', 'Knight/export/knight.atlas'],
    ['knight/skeleton.json', 'knight/knight.atlas.txt'],
    ['hero.json', 'textures.atlas'],
    ['hero.json', 'skeleton.atlas'],
    ['hero_attack.json', 'hero.atlas'],
    ['big-hero-attack-2.json', 'big-hero.atlas'],
    ['heroAttack.json', 'hero.atlas'],
    ['hero2.json', 'hero.atlas'],
    ['BigHero.json', 'bighero.atlas'],
    ['hero.json', 'Hero.atlas'],
    ['hero.json', 'hero_atlas.txt'],
    ['hero_ske.json', 'hero_tex.atlas'],
    ['big_hero.json', 'Big_Hero.atlas'],
    ['big_hero.json', 'big-hero.atlas'],
    ['hero.json', 'hero-0.atlas'],
    ['data/hero.json', 'hero.atlas'],
    ['skeleton.json', 'atlas.txt'],
    ['spine/hero.json', 'textures/textures.atlas'],
    ['spine/hero.json', 'atlases/hero.atlas'],
    ['hero.json', 'textures/hero.atlas'],
    ['herospine.json', 'hero.atlas'],
    ['herospine.json', 'hero.atlas.txt'],
    ['spine_hero.json', 'hero.atlas'],
  ]) {
    it(`finds ${atlas} for ${skeleton}`, async () => {
      const page = atlas.replace(/[^/]*$/, 'palette.png');
      const { url } = await publish({
        [skeleton]: SKELETON,
        [atlas]: paletteAtlas('4.2'),
        [page]: paletteCanvas(),
      });
      expect(await pageNames(url(skeleton))).to.eql(['palette.png']);
    });
  }

  it('takes the image of its own name for the only page of an atlas that was renamed', async () => {
    const { url } = await publish({
      'a.json': SKELETON,
      'a.atlas': paletteAtlas('4.2', 'skeleton.png'),
      'a.png': paletteCanvas(),
    });
    expect(await pageNames(url('a.json'))).to.eql(['skeleton.png']);
  });

  for (const [named, files] of [
    [['Art.PNG'], ['art.png']],
    [
      ['art.png', 'art_2.png'],
      ['art.webp', 'art_2.webp'],
    ],
    [['art.pvr.ccz'], ['art.png']],
    [
      ['C:\\game\\art.png', 'spine/more.png'],
      ['art.png', 'images/more.png'],
    ],
    [
      ['skeleton.png', 'skeleton2.png', 'skeleton_3.png'],
      ['a.png', 'a2.png', 'a_3.png'],
    ],
  ]) {
    it(`takes ${files} for the pages ${named}`, async () => {
      const { url, requests } = await publish({
        'a.json': SKELETON,
        'a.atlas': named.map((page) => atlasOf(page, 'red', 'blue')).join('\n'),
        'art.pvr.ccz': 'CCZ!',
        ...Object.fromEntries(files.map((name) => [name, paletteCanvas()])),
      });
      expect(await pageNames(url('a.json'))).to.eql(named);
      expect(await Promise.all(files.map(requests))).to.eql(files.map(() => 1));
    });
  }

  it('reads a colon in a name, a key of another tool, and a filter in lower case', async () => {
    const atlas = atlasOf('palette.png', 'red', 'blue', 'mod:sword').replace(
      /filter.*/,
      'filter:nearest,nearest\nscale:0.5\ntool: mine',
    );
    const { url } = await publish({ 'a.json': SKELETON, 'a.atlas': atlas, 'palette.png': paletteCanvas() });
    const [{ regions, filter }] = await pagesOf(url('a.json'));
    expect([regions.at(-1).name, ...filter]).to.eql(['mod:sword', 'Nearest', 'Nearest']);
  });

  it('passes over an image of its own name that has another shape', async () => {
    const portrait = new OffscreenCanvas(30, 40);
    portrait.getContext('2d');
    const { url } = await publish({
      'a.json': SKELETON,
      'a.atlas': paletteAtlas('4.2', 'skeleton.png'),
      'a.png': portrait,
    });
    await expectFailure(loadExport(url('a.json')), 'not-found', 'skeleton.png');
  });

  it('does not take one page for another that is missing', async () => {
    const atlas = `${atlasOf('gone.png', 'red')}\n${atlasOf('a.png', 'blue')}`;
    const { url } = await publish({ 'a.json': SKELETON, 'a.atlas': atlas, 'a.png': paletteCanvas() });
    await expectFailure(loadExport(url('a.json')), 'not-found', 'gone.png');
  });

  it('takes loose images that a bundler has renamed', async () => {
    const { url } = await publish({ 'a.json': SKELETON, '1.png': paletteCanvas(), '2.png': paletteCanvas() });
    const pages = { 'red.png': url('1.png'), 'blue.png': url('2.png') };
    expect(await pagesOf(url('a.json'), { pages })).to.have.length(2);
  });

  it('asks for nothing else when the atlas has the likely name', async () => {
    const asked = [];
    const { url } = await publish({
      'a-pro.json': SKELETON,
      'a-pro.atlas': paletteAtlas('4.2'),
      'palette.png': paletteCanvas(),
    });
    await pagesOf(url('a-pro.json'), { resolveUrl: (file) => void asked.push(file) });
    expect(asked).to.have.members(['a-pro.json', 'a-pro.atlas', 'palette.png'].map(url));
  });

  it('passes over a guess that is broken or lacks the regions, and fetches none of its pages', async () => {
    const folder = await publish({
      'hero_big_attack.json': SKELETON,
      'hero_big.atlas': new Response('', { status: 500 }),
      'hero.atlas': atlasOf('wrong.png', 'sword'),
      'textures.atlas': 'not an atlas',
      'skeleton.atlas': paletteAtlas('4.2'),
      'palette.png': paletteCanvas(),
    });
    expect(await pageNames(folder.url('hero_big_attack.json'))).to.eql(['palette.png']);
    expect(await folder.requests('wrong.png')).to.equal(0);
  });

  it('names a guess that did not fit, and the flaw of an atlas of its own name', async () => {
    const folder = await publish({ 'hero_attack.json': SKELETON, 'hero.atlas': atlasOf('a.png', 'sword') });
    const load = () => loadExport(folder.url('hero_attack.json'));
    await expectFailure(load(), 'not-found', 'hero.atlas is there, but has 0 of its 2 images');
    await folder.put({ 'hero_attack.atlas.txt': '' });
    await expectFailure(load(), 'bad-atlas', 'hero_attack.atlas.txt is empty');
  });

  it('takes several atlases, even with pages of one name', async () => {
    const { url } = await publish({
      'hero.json': SKELETON,
      'a/x,y.atlas': atlasOf('page.png', 'red'),
      'a/page.png': paletteCanvas(),
      'b/b.atlas': atlasOf('page.png', 'blue'),
      'b/page.png': paletteCanvas(),
    });
    for (const between of [',', ', ', '?v=1,2, ']) {
      const atlas = `${url()}a/x,y.atlas${between}${url('b/b.atlas')}`;
      const { textures } = (await hold(loadExport(url('hero.json'), { atlas }))).sourceFor(display);
      expect(new Set(Object.values(textures)).size).to.equal(2);
    }
  });

  for (const [images, folder] of [
    ['./art/', 'export/art/'],
    ['..\\parts', 'parts/'],
    ['C:/Users/me/hero/Parts/', 'export/Parts/'],
    [undefined, 'export/images/'],
    ['./gone/', 'export/'],
    ['./images/', 'images/'],
    ['./parts/', 'parts/'],
  ]) {
    it(`loads loose images from ${folder} for the path ${images}`, async () => {
      const json = structuredClone(SKELETON);
      json.skeleton.images = images;
      Object.assign(Object.values(json.skins[0].attachments.b)[0], {
        path: 'fx/glow',
        sequence: { count: 2, digits: 2 },
      });
      const names = ['red.jpg', 'fx/glow01.png', 'fx/glow02.png'];
      const files = Object.fromEntries(names.map((name) => [folder + name, paletteCanvas()]));
      const { url, requests } = await publish({ 'export/hero.json': json, ...files });
      const regions = (await pagesOf(url('export/hero.json'))).flatMap((page) => page.regions);
      expect(regions.map(({ name, width }) => `${name} ${width}`)).to.eql([
        'red 256',
        'fx/glow01 256',
        'fx/glow02 256',
      ]);
      expect(await requests(`${folder}fx/glow01.png`)).to.equal(1);
    });
  }

  describeCorpus('of a .skel', () => {
    for (const minor of ['3.8', '4.0', '4.2', '4.3']) {
      it(`takes the guess that has its regions, in ${minor}`, async () => {
        const real = (path) => new URL(`/corpus/spine/${minor}/${path}`, location.href).href;
        const given = {
          'hero_a.skel': real('goblins/goblins-pro.skel'),
          'hero.atlas': real('spineboy/spineboy-pma.atlas'),
          'textures.atlas': real('goblins/goblins-pma.atlas'),
          'goblins-pma.png': real('goblins/goblins-pma.png'),
        };
        const resolveUrl = (url) => given[url.split('/').at(-1)] ?? false;
        expect(await pageNames('/nowhere/hero_a.skel', { resolveUrl })).to.eql(['goblins-pma.png']);
        delete given['textures.atlas'];
        const other = (url) => resolveUrl(url);
        expect(
          (await hold(loadExport('/nowhere/hero_a.skel', { resolveUrl: other }))).sourceFor(display).textures,
        ).to.eql({});
      });
    }
  });
});
