import { expect } from '@open-wc/testing';
import { loadExport } from '../../dist/core.js';
import { mount, picture, record, stageOf, takeReports } from '../support/elements.js';
import { MINORS } from '../support/engines.js';
import { RIG, atlasText, publish, skeletonJson } from '../support/fixtures.js';
import { createGameEngine } from '../support/games.js';
import { paint } from '../ports/scenes.js';
import { colorAt } from '../support/pixels.js';

/** The standard rig, with a page for the default skin and one for each of `cool` and `warm`. */
const PAGES = {
  'base.png': ['red', 'green', 'blue', 'yellow', 'white', 'black'],
  'cool.png': ['cyan'],
  'warm.png': ['magenta'],
};

function publishRig(minor = '4.2') {
  const pages = Object.entries(PAGES).map(([name, colors]) => ({
    name,
    width: 256,
    height: 32,
    regions: colors.map((name, index) => ({ name, x: index * 32 + 8, y: 8, width: 16, height: 16 })),
  }));
  const images = Object.entries(PAGES).map(([name, colors]) => [
    name,
    paint(
      256,
      32,
      colors.map((color, index) => [color, index * 32, 0, 32, 32]),
    ),
  ]);
  return publish({
    'rig.json': skeletonJson(RIG, minor),
    'rig.atlas': atlasText(pages, minor),
    ...Object.fromEntries(images),
  });
}

const requests = (folder) => Promise.all(Object.keys(PAGES).map(folder.requests));
const bodyOf = async (stage, x = 100) => colorAt(await picture(stage), x, 100);
const anim = (folder, attributes = '') =>
  `<spine-anim src="${folder.url('rig.json')}" animation="walk" ${attributes}></spine-anim>`;

describe('an atlas of several pages', () => {
  for (const minor of MINORS) {
    it(`fetches those of the worn skin, and others when a skin needs them, in Spine ${minor}`, async () => {
      const folder = await publishRig(minor);
      const stage = await stageOf(anim(folder, 'skin="cool"'));
      const element = stage.firstElementChild;
      expect([await requests(folder), await bodyOf(stage)]).to.eql([[1, 1, 0], 'cyan']);
      element.skin = 'warm';
      await element.ready;
      expect([await requests(folder), await bodyOf(stage)]).to.eql([[1, 1, 1], 'magenta']);
    });
  }

  it('plays on in the old skin meanwhile, with no new load, and the latest skin wins', async () => {
    const folder = await publishRig();
    const stage = await stageOf(anim(folder));
    const element = stage.firstElementChild;
    const events = record(element, 'spine-load', 'spine-start');
    stage.advance(0.25);
    events.length = 0;
    const release = await folder.hold('cool.png');
    element.skin = 'cool';
    await folder.requested('cool.png');
    stage.advance(0.25);
    expect([element.status, element.actor.rig.skins]).to.eql(['ready', []]);
    element.skin = 'warm';
    await folder.requested('warm.png');
    await release();
    await element.ready;
    expect([await bodyOf(stage), element.time, events]).to.eql(['magenta', 0.5, []]);
    element.skin = 'cool';
    stage.advance(0);
    expect([element.actor.rig.skins, await bodyOf(stage)]).to.eql([['cool'], 'cyan']);
  });

  it('keeps the old skin if a page fails, and fails as a whole if it has no other', async () => {
    const folder = await publishRig();
    await folder.put({ 'cool.png': 'oops' });
    const stage = await stageOf(anim(folder) + anim(folder, 'skin="cool" x="60"'));
    const [first, second] = stage.children;
    first.skin = 'cool';
    await first.ready;
    expect(takeReports().map(({ code, target }) => [code, target])).to.eql([
      ['bad-image', second],
      ['bad-image', first],
    ]);
    expect([first.status, second.status, await bodyOf(stage)]).to.eql(['ready', 'error', 'red']);
  });

  it('serves elements in different skins, and a layout, from one download', async () => {
    const folder = await publishRig();
    const stage = await stageOf(anim(folder, 'x="-50"') + anim(folder, 'skin="cool" x="50"'));
    stage.insertAdjacentHTML(
      'beforeend',
      `<spine-layout src="${folder.url('rig.json')}" skin="warm"></spine-layout>`,
    );
    await stage.ready;
    stage.firstElementChild.skin = 'warm';
    const colors = [await bodyOf(stage, 50), await bodyOf(stage), await bodyOf(stage, 150)];
    expect([colors, await requests(folder)]).to.eql([
      ['magenta', 'magenta', 'cyan'],
      [1, 1, 1],
    ]);
  });

  it('wears a skin that is set while it loads, and its progress does not go back', async () => {
    const folder = await publishRig();
    const release = await folder.hold('base.png');
    const element = mount(anim(folder));
    const progress = record(element, 'spine-progress');
    await folder.requested('base.png');
    expect(progress).to.eql([]);
    element.skin = 'warm';
    await release();
    await element.ready;
    const pixels = await picture(element);
    expect(colorAt(pixels, pixels.width / 2, pixels.height / 2)).to.equal('magenta');
    expect(progress.at(-1).detail.loaded).to.equal(progress.at(-1).detail.total);
  });

  it('fetches the pages of a skin that is set as it moves to another stage', async () => {
    const folder = await publishRig();
    const element = (await stageOf(anim(folder))).firstElementChild;
    const other = mount(
      '<spine-stage pixi="7" reference-size="200 200" style="width: 200px; height: 200px"></spine-stage>',
    );
    other.append(element);
    element.skin = 'cool';
    await element.ready;
    expect(await bodyOf(other)).to.equal('cyan');
  });

  for (const renderer of ['', 'pixi="none"', 'pixi="6"', 'force-canvas']) {
    it(`fetches a page that is drawn from outside the worn skins, with ${renderer || 'the usual engine'}`, async () => {
      const stage = await stageOf(anim(await publishRig()), renderer);
      const element = stage.firstElementChild;
      const { skeleton } = element;
      skeleton.setSkinByName('warm');
      skeleton.setSlotsToSetupPose();
      stage.advance(0);
      await element.ready;
      expect([await bodyOf(stage), element.skeleton === skeleton]).to.eql(['magenta', true]);
    });
  }

  it("fetches the rest when the stage moves to a game's own runtime", async () => {
    const folder = await publishRig();
    const stage = await stageOf(anim(folder));
    stage.engine = await createGameEngine(8, { minors: ['4.2'] });
    await stage.ready;
    stage.firstElementChild.skin = 'cool';
    expect([await bodyOf(stage), await requests(folder)]).to.eql(['cyan', [1, 1, 1]]);
  });

  it('is fetched whole from code', async () => {
    const folder = await publishRig();
    (await loadExport(folder.url('rig.json'))).release();
    expect(await requests(folder)).to.eql([1, 1, 1]);
  });
});
