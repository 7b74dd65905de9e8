import { expect } from '@open-wc/testing';
import { colorGrid, packedCell } from '../sprite/sheets.js';
import { steadyWav } from '../support/audio.js';
import {
  afterTest,
  mount,
  mounted,
  picture,
  record,
  stageOf,
  takeReports,
  until,
} from '../support/elements.js';
import { exportFiles, publish, RIG } from '../support/fixtures.js';
import { drawnBox } from '../support/pixels.js';

const CONFIG = { lifetime: { min: 1, max: 1 }, frequency: 0.1 };
const files = () =>
  publish({
    ...exportFiles({ rig: RIG, root: { slots: { spine_rig_1: {}, text_score: {} } } }),
    'manifest.json': {
      bundles: [
        {
          name: 'all',
          assets: ['root', 'rig'].flatMap((id) =>
            ['json', 'atlas', 'png'].map((kind) => ({ alias: `${id}.${kind}`, src: `${id}.${kind}` })),
          ),
        },
      ],
    },
    'grid.png': colorGrid(),
    'packed.json': { frames: { a: packedCell(0) }, meta: { image: 'grid.png' } },
    'dust.json': { textures: ['grid'], config: CONFIG },
    'particles.json': {
      root: { dust: { textures: ['grid'], config: CONFIG }, smoke: { textures: ['rig'], config: CONFIG } },
    },
    'broken.json': '{ "bones": [',
  });

/** The URLs of all that the page fetches or imports from now on. */
function watchRequests() {
  performance.clearResourceTimings();
  const { fetch } = window;
  const fetched = [];
  window.fetch = (url, options) => (fetched.push(url), fetch(url, options));
  afterTest(() => (window.fetch = fetch));
  const code = () => performance.getEntriesByType('resource').filter(({ name }) => name.includes('/dist/'));
  return () => [...fetched, ...code().map(({ name }) => name)];
}

describe('<spine-asset>', () => {
  const uses = [
    ['rig.json', 'spine-anim'],
    ['grid.png', 'sprite-anim'],
    ['packed.json', 'sprite-anim'],
    ['dust.json', 'spine-particles'],
    ['particles.json', 'spine-particles', 'name="root/smoke"'],
    ['root.json', 'spine-layout'],
    ['manifest.json', 'spine-layout'],
  ];
  for (const [file, tag, more = ''] of uses) {
    it(`draws nothing, and lets a <${tag}> show ${file} with no request for a file or for code`, async () => {
      const src = (await files()).url(file);
      const stage = await stageOf(`<spine-asset src="${src}"></spine-asset>`);
      expect([stage.status, stage.firstElementChild.matches(':state(ready)')]).to.eql(['ready', true]);
      expect(drawnBox(await picture(stage))).to.equal(undefined);
      const requests = watchRequests();
      stage.insertAdjacentHTML('beforeend', `<${tag} src="${src}" playing ${more}></${tag}>`);
      await stage.lastElementChild.ready;
      stage.advance(0.2);
      expect([drawnBox(await picture(stage)).count > 0, requests()]).to.eql([true, []]);
    });
  }

  it('has a layout’s listed sounds and those with an audio path, and a sound of its own', async () => {
    const events = { land: { audio: 'land.wav' }, cue: {} };
    const folder = await publish({
      ...exportFiles({ root: { slots: { text_score: {} }, events } }),
      'listed/manifest.json': {
        bundles: [
          { name: 'all', assets: [{ alias: 'root.json', src: 'root.json' }] },
          { name: 'sounds', assets: [{ alias: 'win', src: ['win.ogg', 'win.wav'] }] },
        ],
      },
      ...exportFiles({ 'listed/root': { slots: { text_score: {} } } }),
      'listed/win.ogg': 'Not audio.',
      ...Object.fromEntries(
        ['listed/win', 'sounds/land', 'sounds/cue'].map((id) => [`${id}.wav`, steadyWav(0.5)]),
      ),
    });
    const tags = (tag, ...names) =>
      names.map((name) => `<${tag} src="${folder.url(name)}"></${tag}>`).join('');
    const sources = ['listed/manifest.json', 'root.json'];
    const stage = await stageOf(tags('spine-asset', ...sources, 'sounds/cue.wav'));
    const requests = watchRequests();
    stage.insertAdjacentHTML('afterbegin', tags('spine-layout', ...sources));
    await stage.ready;
    const [listed, plain] = [...stage.children].map(({ layout }) => layout?.sounds);
    await Promise.all([listed.load('win'), plain.playMusic('land', { audioPath: 'land.wav' })]);
    expect(requests()).to.eql([]);
    await plain.load('cue');
    expect(await folder.requests('sounds/cue.wav')).to.equal(1);

    await stage.firstElementChild.reload();
    await listed.load('win');
    expect(await folder.requests('listed/win.wav'), 'a reload passes it by').to.equal(2);
  });

  it('keeps its file through a move, and lets go of it when it is removed', async () => {
    const folder = await files();
    const tag = (name) => `<${name} src="${folder.url('rig.json')}"></${name}>`;
    const [first, second] = [await stageOf(tag('spine-asset')), await stageOf('')];
    await second.appendChild(first.firstElementChild).ready;
    expect([first.status, second.status, await folder.requests('rig.png')]).to.eql(['empty', 'ready', 1]);
    second.firstElementChild.remove();
    await stageOf(tag('spine-anim'));
    expect(await folder.requests('rig.png')).to.equal(2);
  });

  it('fails as the element that would show the file does, and warns outside a stage', async () => {
    const { url } = await files();
    const stage = await stageOf(
      ['broken.json', 'lost.png'].map((file) => `<spine-asset src="${url(file)}"></spine-asset>`).join(''),
    );
    const codes = await Promise.all([...stage.children].map(({ ready }) => ready.catch(({ code }) => code)));
    expect([codes, takeReports().length, stage.progress]).to.eql([['bad-skeleton', 'not-found'], 2, 1]);
    await mount('<spine-asset></spine-asset>').ready;
    expect(takeReports().map(({ code }) => code)).to.eql(['misplaced']);
  });
});

describe('a stage’s `progress`', () => {
  it('rises to 1 with its bar, and neither falls as files name others and elements come and go', async () => {
    const folder = await files();
    const releases = await Promise.all(['rig.png', 'grid.png'].map((name) => folder.hold(name)));
    const stage = mount('<spine-stage></spine-stage>');
    const seen = [stage.progress];
    const bars = [];
    const note = () => {
      seen.push(stage.progress);
      const bar = stage.shadowRoot.querySelector('[part=progress-bar]');
      if (bar) bars.push(parseFloat(bar.style.scale));
    };
    const add = (tag, file) => (
      stage.insertAdjacentHTML('beforeend', `<${tag} src="${folder.url(file)}"></${tag}>`),
      note()
    );
    for (const type of ['spine-progress', 'spine-load']) stage.addEventListener(type, note);

    add('spine-layout', 'root.json');
    await until(() => stage.progress > 0);
    add('spine-asset', 'packed.json');
    add('sprite-anim', 'grid.png');
    stage.lastElementChild.remove();
    note();
    await releases[0]();
    await stage.firstElementChild.ready;
    expect(stage.progress).to.be.within(0.3, 0.9);
    await releases[1]();
    await stage.ready;
    for (const list of [seen, bars]) expect(list).to.eql(list.toSorted((a, b) => a - b));
    expect([seen[0], seen.at(-1), new Set(bars).size > 2]).to.eql([0, 1, true]);
  });

  it('counts from 0 again, with its bar, for a second batch', async () => {
    const folder = await files();
    const stage = await mounted(
      `<spine-stage><sprite-anim src="${folder.url('grid.png')}"></sprite-anim></spine-stage>`,
    );
    const release = await folder.hold('rig.png');
    const full = stage.progress;
    stage.insertAdjacentHTML('beforeend', `<spine-anim src="${folder.url('rig.json')}"></spine-anim>`);
    expect([full, stage.progress]).to.eql([1, 0]);
    await folder.requested('rig.png');
    const bar = stage.shadowRoot.querySelector('[part=progress-bar]');
    expect(parseFloat(bar.style.scale)).to.be.below(0.9);
    await release();
    await stage.ready;
    expect(stage.progress).to.equal(1);
  });

  it('is not filled by a load that is given up, and counts anew for a lone element’s new `src`', async () => {
    const { url } = await files();
    const markup = `<sprite-anim src="${url('grid.png')}"></sprite-anim>`;
    const [stage, lone] = [mount(`<spine-stage>${markup}</spine-stage>`), mount(markup)];
    expect(stage.status).to.equal('loading');
    stage.replaceChildren();
    await lone.ready;
    const before = lone.progress;
    lone.src = url('rig.png');
    expect([stage.progress, before, lone.progress]).to.eql([0, 1, 0]);
  });
});

describe('a group’s `ready`', () => {
  it('waits for its own children, late and broken ones too, and for nothing else', async () => {
    const folder = await files();
    const [releaseRig, releaseGrid, releaseOther] = await Promise.all(
      ['rig.png', 'grid.png', 'root.json'].map((name) => folder.hold(name)),
    );
    const anim = (file) => `<spine-anim src="${folder.url(file)}"></spine-anim>`;
    const stage = mount(
      `<spine-stage><spine-group><spine-group>${anim('rig.json')}</spine-group>${anim('broken.json')}</spine-group>${anim('root.json')}</spine-stage>`,
    );
    const group = stage.firstElementChild;
    const loads = record(group, 'spine-load');
    const loadsAtReady = group.ready.then(() => loads.length);
    group.insertAdjacentHTML('beforeend', `<sprite-anim src="${folder.url('grid.png')}"></sprite-anim>`);
    await releaseRig();
    await until(() => loads.length);
    await releaseGrid();
    expect([await loadsAtReady, stage.status, takeReports().length]).to.eql([2, 'loading', 1]);
    await releaseOther();
  });
});
