import { expect } from '@open-wc/testing';
import { whileOffline } from '../support/browser.js';
import { afterTest, mount, picture, record, stageOf, takeReports, until } from '../support/elements.js';
import { RIG, exportFiles, publish } from '../support/fixtures.js';
import { expectFailure } from '../support/loading.js';
import { colorAt, meanDifference } from '../support/pixels.js';
import { colorGrid } from '../sprite/sheets.js';
import { openScene, projectFiles } from './spine-layout/scene.js';

const FILES = exportFiles({ rig: RIG });
const codes = () => takeReports().map(({ code }) => code);

describe('a reload that fails', () => {
  const BREAKS = {
    'a missing page': [{ 'rig.png': new Response('', { status: 404 }) }, 'not-found'],
    'a skeleton that the runtime cannot read': [
      { 'rig.json': { ...FILES['rig.json'], animations: { walk: { bones: { gone: { rotate: [{}] } } } } } },
      'bad-skeleton',
    ],
  };

  for (const [cause, [files, code]] of Object.entries(BREAKS)) {
    it(`for ${cause} leaves the skeleton playing`, async () => {
      const folder = await publish(FILES);
      const stage = await stageOf(
        `<spine-anim src="${folder.url('rig.json')}" animation="walk"></spine-anim>`,
      );
      const anim = stage.firstElementChild;
      stage.advance(0.25);
      const loads = record(anim, 'spine-load');
      await folder.put(files);
      const reloading = anim.reload();
      anim.skin = 'cool';
      await expectFailure(reloading, code);
      await anim.ready;
      stage.advance(0.25);
      expect([codes(), anim.status, anim.time, loads.length]).to.eql([[code], 'ready', 0.5, 0]);
      const pixels = await picture(stage);
      expect([colorAt(pixels, 100, 100), colorAt(pixels, 100, 140)]).to.eql(['cyan', 'blue']);

      await folder.put(FILES);
      await anim.reload();
      expect([anim.time, loads.length]).to.eql([0.5, 1]);
    });
  }

  it('leaves a sprite playing', async () => {
    const folder = await publish({ 'a.png': colorGrid() });
    const stage = await stageOf(
      `<sprite-anim src="${folder.url('a.png')}" size="8" clips="go: 0-3" clip="go" fps="1"></sprite-anim>`,
    );
    stage.advance(1);
    await folder.put({ 'a.png': 'oops' });
    await expectFailure(stage.firstElementChild.reload(), 'bad-image');
    stage.advance(1);
    expect([codes(), colorAt(await picture(stage), 100, 100)]).to.eql([['bad-image'], 'blue']);
  });

  it('takes no nested skeleton from a layout', async () => {
    const { stage, layout, folder } = await openScene({ folder: await publish(projectFiles()) });
    const before = await picture(stage);
    await folder.put({ 'face.json': new Response('', { status: 500 }) });
    await expectFailure(layout.reload(), 'network', 'face.json');
    expect([codes(), meanDifference(await picture(stage), before)]).to.eql([['network'], 0]);
  });

  it('is an error as ever after a new src', async () => {
    const { url } = await publish(FILES);
    const anim = (await stageOf(`<spine-anim src="${url('rig.json')}"></spine-anim>`)).firstElementChild;
    anim.src = url('gone.json');
    await expectFailure(anim.reload(), 'not-found');
    expect([codes(), anim.status]).to.eql([['not-found'], 'error']);
  });
});

describe('a reload that succeeds', () => {
  it('brings the file to the elements that still wait for it', async () => {
    const folder = await publish(FILES);
    await folder.spoil('rig.png', 'stall');
    const tags = ['spine-anim', 'spine-anim', 'spine-layout'];
    const stage = mount(
      `<spine-stage>${tags.map((tag) => `<${tag} src="${folder.url('rig.json')}"></${tag}>`).join('')}</spine-stage>`,
    );
    await folder.requested('rig.png');
    await stage.firstElementChild.reload();
    await stage.ready;
    expect([...stage.children].map(({ status }) => status)).to.eql(['ready', 'ready', 'ready']);
    expect(await folder.requests('rig.png')).to.equal(2);
  });
});

describe('back online', () => {
  it('an element that failed offline loads by itself', async function () {
    if (!window.chrome) this.skip();
    const { url } = await publish({ ...FILES, ...exportFiles({ other: RIG }) });
    const stage = await stageOf(`<spine-anim src="${url('other.json')}"></spine-anim>`);
    const anim = stage.firstElementChild;
    await whileOffline(() => {
      anim.src = url('rig.json');
      return expectFailure(anim.ready, 'network', 'the browser is offline');
    });
    await until(() => anim.status === 'ready');
    expect([codes(), colorAt(await picture(stage), 100, 100)]).to.eql([['network'], 'red']);
  });

  it('a layout fetches the part that it lacks, and a missing file is not asked for again', async () => {
    const whole = await picture((await openScene({ folder: await publish(projectFiles()) })).stage);
    const folder = await publish(projectFiles());
    await folder.spoil('face.json', { status: 500 });
    const { stage, layout } = await openScene({ folder });
    const lost = mount(`<spine-anim src="${folder.url('gone.json')}"></spine-anim>`);
    await expectFailure(lost.ready, 'not-found');
    expect(codes()).to.eql(['network', 'not-found']);
    dispatchEvent(new Event('online'));
    expect(lost.status).to.equal('error');
    await layout.ready;
    expect(meanDifference(await picture(stage), whole)).to.equal(0);
  });
});

describe('many elements', () => {
  it('load those in view first', async () => {
    const { url } = await publish({ 'a.png': colorGrid() });
    const sprite = (id, top) =>
      `<sprite-anim src="${url('a.png')}?${id}" style="position: absolute; top: ${top}px"></sprite-anim>`;
    const { fetch } = window;
    const sent = [];
    let open;
    const opened = new Promise((resolve) => (open = resolve));
    window.fetch = (url, init) => sent.push(url) && opened.then(() => fetch(url, init));
    afterTest(() => (window.fetch = fetch));
    const far = Array.from({ length: 40 }, (_, id) => sprite(id, 9000));
    const near = mount(`<div>${far.join('')}${sprite('near', 0)}</div>`).lastElementChild;
    await until(() => sent.length === 32 && near.host.box.inView);
    open();
    await near.ready;
    expect(sent[32]).to.equal(`${url('a.png')}?near`);
  });
});
