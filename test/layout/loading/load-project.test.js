import { expect } from '@open-wc/testing';
import { LIMITS } from '../../../src/shared/limits.js';
import { loadProject } from '../../../src/layout/loading/load-project.js';
import { describeCorpus } from '../../support/corpus.js';
import { createEngine } from '../../support/engines.js';
import {
  RIG,
  exportFiles,
  paletteAtlas,
  paletteCanvas,
  publish,
  skeletonJson,
} from '../../support/fixtures.js';
import { expectFailure, leaseHolder, manifestOf, skelBytes } from '../../support/loading.js';

const { display } = await createEngine(8, { minors: [] });

/** A skeleton with no images. */
const holding = (...slots) =>
  skeletonJson({ slots: Object.fromEntries(slots.map((slot) => [slot, 'root'])) }, '4.2');
const idsOf = ({ exports }) => [...exports.keys()];
const problemsOf = ({ problems }) =>
  problems.map(({ level, problem }) => `${level} ${problem.code}: ${problem.message}`);

const fontOf = (face, page) =>
  `info face="${face}" size=32\ncommon lineHeight=32 scaleW=256 scaleH=32\npage id=0 file="${page}"\n` +
  'char id=65 x=0 y=0 width=32 height=32 xoffset=0 yoffset=0 xadvance=32 page=0\n';
const textsIn = (fontFamily, type = 'bitmapText') => ({ root: { score: { type, fontFamily } } });
const particlesOf = (...textures) => ({ root: { sparks: { textures, config: {} } } });
const sheetOf = (image) => ({
  frames: {
    'red.png': { frame: { x: 0, y: 0, w: 32, h: 32 } },
    'wide.png': { frame: { x: 32, y: 0, w: 64, h: 32 } },
  },
  meta: { image },
});

describe('loadProject', () => {
  const hold = leaseHolder();
  const load = async (files, name = 'root.json', options = {}) =>
    hold(loadProject((await publish(files)).url(name), options));

  describe('from a root skeleton', () => {
    it('fetches what slots name: in full, then without a number, each file once', async () => {
      const folder = await publish({
        'root.json': holding('spine_reel_1', 'spine_reel_2', 'spine_level_2', 'spine_gem0', 'spine_gem1'),
        'reel.json': holding('spine_gem'),
        'level_2.json': holding(),
        'level.json': holding(),
        ...exportFiles({ gem: RIG, unused: RIG }),
      });
      const project = await hold(loadProject(folder.url('root.json')));
      expect([project.root, idsOf(project), project.problems]).to.eql([
        'root',
        ['root', 'gem', 'level_2', 'reel'],
        [],
      ]);
      const asked = ['gem.json', 'gem.png', 'level.json', 'reel.atlas', 'reel_1.atlas', 'texts.json'];
      expect(await Promise.all(asked.map(folder.requests))).to.eql([1, 1, 0, 0, 0, 0]);
    });

    it("fetches siblings together, and children before their parent's images come", async () => {
      const folder = await publish({
        ...exportFiles({
          root: { slots: { ...RIG.slots, spine_a: 'root', spine_b: 'root' }, bones: RIG.bones },
        }),
        'a.json': holding(),
        'b.json': holding(),
      });
      const releases = await Promise.all(['root.png', 'a.json'].map(folder.hold));
      const loading = hold(loadProject(folder.url('root.json')));
      await Promise.all(['a.json', 'b.json'].map(folder.requested));
      await Promise.all(releases.map((release) => release()));
      expect(idsOf(await loading)).to.eql(['root', 'a', 'b']);
    });

    it('reads the slots of a .skel, and keeps its extension and query', async () => {
      const folder = await publish({
        'ui.skel.bytes': skelBytes(['spine_角色_1']),
        '角色.skel.bytes': skelBytes(),
      });
      const project = await hold(loadProject(`${folder.url('ui.skel.bytes')}?v=2`));
      expect([project.root, idsOf(project)]).to.eql(['ui', ['ui', '角色']]);
      expect(project.exports.get('角色').url).to.equal(`${folder.url('角色.skel.bytes')}?v=2`);
    });

    it('finds skeletons in folders of their own', async () => {
      const files = { 'root/root.json': holding('spine_hero'), ...exportFiles({ 'hero/hero': RIG }) };
      expect(idsOf(await load(files, 'root/root.json'))).to.eql(['root', 'hero']);
    });

    it('warns once of a skeleton that is under no name, on a server that answers with HTML too', async () => {
      const project = await load({
        'root.json': holding('spine_gem1', 'spine_gem2'),
        'gem.json': '<!doctype html>',
      });
      expect(problemsOf(project)).to.have.length(1);
      expect(problemsOf(project)[0]).to.match(
        /^warning not-found: .*"spine_gem1" of root\.json.*"gem1" or "gem"/,
      );
    });

    it('never leaves the folder for a slot', async () => {
      const folder = await publish({ 'a/root.json': holding('spine_../other'), 'other.json': holding() });
      expect(idsOf(await hold(loadProject(folder.url('a/root.json'))))).to.eql(['root']);
      expect(await folder.requests('other.json')).to.equal(0);
    });

    it('reports each broken child and loads the rest', async () => {
      const project = await load({
        'root.json': holding('spine_bad', 'spine_bare', 'spine_good'),
        'bad.json': '{"bones": [',
        'bare.json': skeletonJson(RIG, '4.2'),
        'good.json': holding(),
      });
      expect(idsOf(project)).to.eql(['root', 'good']);
      const [first, second, ...rest] = problemsOf(project).sort();
      expect([first, second, rest.length].join()).to.match(
        /^error bad-skeleton: bad\.json.*error not-found: bare\.json.*,0$/,
      );
    });

    it('fails with its root', async () => {
      await expectFailure(load({}), 'not-found', 'root.json');
      await expectFailure(load({ 'root.json': skeletonJson(RIG, '4.2') }), 'not-found', 'has no atlas');
    });

    it('refuses mixed versions, listing the files', async () => {
      const files = { 'root.json': holding('spine_old'), 'old.json': skeletonJson({}, '3.8') };
      await expectFailure(load(files), 'mixed-versions', '3.8 (old.json) and 4.2 (root.json)');
    });

    it('ends when skeletons embed each other', async () => {
      const files = { 'root.json': holding('spine_a'), 'a.json': holding('spine_root', 'spine_a') };
      expect(idsOf(await load(files))).to.eql(['root', 'a']);
    });

    it('refuses too deep a nesting, and too many slots', async () => {
      const name = (depth) => 'n'.repeat(depth + 1);
      const chain = Array.from({ length: LIMITS.nestingDepth + 2 }, (_, depth) => [
        `${name(depth)}.json`,
        holding(`spine_${name(depth + 1)}`),
      ]);
      await expectFailure(load(Object.fromEntries(chain), 'n.json'), 'limit', 'levels');
      const slots = Array.from({ length: LIMITS.spinesPerLayout + 1 }, (_, index) => `spine_a${index}`);
      await expectFailure(load({ 'root.json': holding(...slots) }), 'limit', 'root.json', '5,001');
    });

    it('gives layouts the same sources until a fresh load, which leaves the old ones whole', async () => {
      const folder = await publish({ 'root.json': holding('spine_rig'), ...exportFiles({ rig: RIG }) });
      const sourcesOf = async (options) =>
        (await hold(loadProject(folder.url('root.json'), options))).sourcesFor(display);
      const first = await sourcesOf();
      expect(first.map(({ name }) => name)).to.eql(['root', 'rig']);
      expect(await sourcesOf()).to.have.ordered.members(first);

      const headers = { 'cache-control': 'max-age=600' };
      for (const slot of ['cached', 'newest']) {
        await folder.put({
          'root.json': new Response(JSON.stringify(holding(slot, 'spine_rig')), { headers }),
        });
        expect((await sourcesOf({ fresh: true }))[0].skeleton.slots[0].name).to.equal(slot);
      }
      expect(await folder.requests('rig.png')).to.equal(3);
      expect(first[1].textures['rig.png'].destroyed).to.equal(false);
    });

    it('frees what it had loaded when it is cancelled', async () => {
      const folder = await publish({ 'root.json': holding('spine_a'), 'a.json': holding() });
      const release = await folder.hold('a.json');
      const controller = new AbortController();
      const loading = loadProject(folder.url('root.json'), { signal: controller.signal }).catch(
        (error) => error,
      );
      await folder.requested('a.json');
      controller.abort();
      expect((await loading).name).to.equal('AbortError');
      await release();
      await hold(loadProject(folder.url('root.json')));
      expect(await folder.requests('root.json')).to.equal(2);
    });
  });

  describe('settings', () => {
    const root = holding('text_score', 'particles_sparks');

    for (const folder of ['spine/', 'spine/settings/', 'settings/']) {
      it(`come from ${folder}, with their fonts and textures`, async () => {
        const project = await load(
          {
            'spine/root.json': root,
            [`${folder}texts.json`]: `\ufeff${JSON.stringify(textsIn('gold'))}`,
            [`${folder}particles.json`]: particlesOf('spark', 'sheet.json', 'absent.png'),
            [`${folder}spark.png`]: paletteCanvas(),
            'spine/sheet.json': sheetOf('sheet.png'),
            'spine/sheet.png': paletteCanvas(),
            'fonts/gold.fnt': fontOf('Gold', 'gold.png'),
            'fonts/gold.png': paletteCanvas(),
          },
          'spine/root.json',
        );
        expect([project.texts, project.fonts.get('gold').face, project.problems]).to.eql([
          textsIn('gold'),
          'Gold',
          [],
        ]);
        const assets = project.assetsFor(display);
        expect([...assets.keys()]).to.eql(['spark', 'sheet.json']);
        expect([assets.get('spark').width, assets.get('sheet.json').textures['wide.png'].width]).to.eql([
          256, 64,
        ]);
      });
    }

    it('may be absent', async () => {
      expect(await load({ 'root.json': root })).to.deep.include({ texts: undefined, problems: [] });
    });

    it('may be given as a URL, as text or as an object, with a folder of fonts', async () => {
      const texts = textsIn('gold');
      const other = await publish({
        t: texts,
        'f/gold.xml': fontOf('Gold', 'g.png'),
        'f/g.png': paletteCanvas(),
      });
      for (const given of [other.url('t'), JSON.stringify(texts), texts]) {
        const project = await load({ 'root.json': root, 'texts.json': {} }, 'root.json', {
          texts: given,
          fonts: other.url('f'),
        });
        expect([project.texts, [...project.fonts.keys()]]).to.eql([texts, ['gold']]);
      }
    });

    it('are reported when broken, and the skeletons still load', async () => {
      const files = { 'root.json': root, 'texts.json': '{\n"a": 1,\n}', 'particles.json': [] };
      const project = await load(files);
      expect(idsOf(project)).to.eql(['root']);
      expect(problemsOf(project).sort().join()).to.match(
        /bad-settings: particles\.json.*bad-settings: texts\.json.*line 3/,
      );
    });

    it("report a font's missing page", async () => {
      const files = {
        'root.json': root,
        'texts.json': textsIn('gold'),
        'gold.fnt': fontOf('Gold', 'gone.png'),
      };
      expect(problemsOf(await load(files)).join()).to.match(/^error not-found: gone\.png/);
    });
  });

  describe('from a manifest', () => {
    const variants = ['-a@0.5x.png', '-b.png', '-c.webp', '-d@2x.png'];
    const hashed = {
      'manifest.json': manifestOf([
        { alias: ['ui/root.json', 'root.json'], src: ['ui/root-x1.json'] },
        { alias: ['ui/root.atlas'], src: variants.map((variant) => `ui/root${variant}.atlas`) },
      ]),
      'ui/root-x1.json': skeletonJson(RIG, '4.2'),
      ...Object.fromEntries(
        variants.flatMap((variant) => [
          [`ui/root${variant}.atlas`, paletteAtlas('4.2', `root${variant}`)],
          [`ui/root${variant}`, paletteCanvas()],
        ]),
      ),
    };
    const pageOf = async (files, resolution) =>
      Object.keys((await load(files, 'manifest.json', { resolution })).sourcesFor(display)[0].textures)[0];

    it('picks the format and the resolution among hashed files', async () => {
      const pages = await Promise.all([0.5, 1, 1.5, 3].map((resolution) => pageOf(hashed, resolution)));
      expect(pages).to.eql(['root-a@0.5x.png', 'root-c.webp', 'root-d@2x.png', 'root-d@2x.png']);
    });

    it('falls back to the next format when one does not decode', async () => {
      expect(await pageOf({ ...hashed, 'ui/root-c.webp': 'not an image' }, 1)).to.equal('root-b.png');
    });

    it('finds hashed pages, settings, fonts by their face, and frames of packed sheets', async () => {
      const sources = {
        'root.json': ['1.json', skeletonJson(RIG, '4.2')],
        'root.atlas': ['2.atlas', paletteAtlas('4.2', 'root.png')],
        'root.png': ['3.png', paletteCanvas()],
        'settings/texts.json': ['4.json', textsIn('Gold Rush')],
        'particles.json': ['5.json', particlesOf('wide')],
        'font.fnt': ['6.fnt', fontOf('Gold Rush', 'font.png')],
        'font.png': ['7.png', paletteCanvas()],
        sheet: ['8.png.json', sheetOf('7.png')],
      };
      const manifest = manifestOf(Object.entries(sources).map(([alias, [src]]) => ({ alias, src })));
      const project = await load(
        { ...Object.fromEntries(Object.values(sources)), 'm.json': manifest },
        'm.json',
      );
      expect([idsOf(project), [...project.fonts.keys()], project.problems]).to.eql([
        ['root'],
        ['Gold Rush'],
        [],
      ]);
      expect(project.assetsFor(display).get('wide').width).to.equal(64);
    });

    it('loads every listed skeleton, passes over other JSON, and reports what is gone', async () => {
      const files = { 'root.json': holding(), 'words.json': { hello: 'hi' }, ...exportFiles({ extra: RIG }) };
      const project = await load({ ...files, m: manifestOf([...Object.keys(files), 'gone.json']) }, 'm');
      expect(idsOf(project)).to.eql(['root', 'extra']);
      expect(problemsOf(project).join()).to.match(/^error not-found: gone\.json[^]*case\.$/);
    });

    it('gives skeletons the one atlas that Spine packed for their project', async () => {
      const { 'game.json': skeleton, ...packed } = exportFiles({ game: RIG });
      const files = { 'root.json': skeleton, 'hero.json': skeleton, ...packed };
      const project = await load({ ...files, m: manifestOf(Object.keys(files)) }, 'm');
      expect([idsOf(project), project.problems]).to.eql([['root', 'hero'], []]);
    });

    it('finds its files under assets/, and says so in its base', async () => {
      const folder = await publish({ m: manifestOf(['main.json']), 'assets/main.json': holding() });
      const project = await hold(loadProject(folder.url('m'), { root: 'main' }));
      expect(project).to.include({ root: 'main', base: folder.url('assets/') });
    });

    it('reports a web font that is broken', async () => {
      const files = {
        'root.json': holding(),
        'texts.json': textsIn('Gold Rush', 'text'),
        'gold-rush.ttf': 'no',
      };
      const project = await load({ ...files, m: manifestOf(Object.keys(files)) }, 'm');
      expect(problemsOf(project).join()).to.match(/^error bad-settings: gold-rush\.ttf is not a font/);
    });

    it('refuses a manifest that is broken, or lists no export', async () => {
      await expectFailure(load({ m: '{"bundles": [}' }, 'm'), 'bad-settings', 'line 1, column 14');
      await expectFailure(load({ m: manifestOf(['a.png']) }, 'm'), 'bad-settings', 'no Spine export');
    });
  });
});

describeCorpus('loadProject on the corpus', () => {
  const hold = leaseHolder();

  it('loads a real AssetPack manifest', async () => {
    const url = '/corpus/third-party/assetpack-output/assets-manifest.json';
    const project = await hold(loadProject(url, { root: 'cauldron-skeleton', resolution: 0.5 }));
    const [{ name, textures }] = project.sourcesFor(display);
    expect([name, project.problems]).to.eql(['cauldron-skeleton', []]);
    expect(textures).to.have.keys('cauldron-skeleton-PTDolA@0.5x.webp');
  });
});
