import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { html, render } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { picture, takeReports, until } from '../../support/elements.js';
import { MAJORS } from '../../support/engines.js';
import { publish, region, rigUrl } from '../../support/fixtures.js';
import { isResolved } from '../../support/layouts.js';
import { colorsAt, openScene, placeOf, projectFiles } from './scene.js';

const [CELL_1, CELL_2, SCORE] = [40, 160, 100].map((x) => [x, 40]);

/** No slot names it. It is blue, or white in skin `ice`. */
// prettier-ignore
const gem = {
  bones: { stone: {} },
  slots: { stone: region('blue', 12), spine_face: 'stone', socket: 'stone' },
  skins: { ice: { stone: region('white', 12) } },
  animations: { 'state_raised/lift': { bones: { stone: { translate: [[0, 0, 30]] } } } },
};
const plainGem = { ...gem, slots: { stone: gem.slots.stone, socket: 'stone' } };

let gems;
const openWithGems = async (options) =>
  openScene({ folder: await (gems ??= publish(projectFiles('4.2', { gem: plainGem }))), ...options });
const instance = (attributes) => `<spine-instance ${attributes}></spine-instance>`;
const codes = () => takeReports().map(({ code }) => code);

for (const major of MAJORS) {
  describe(`<spine-instance of> on Pixi ${major}`, () => {
    it('makes a spine in the first frame, moves it, and gives the slot back', async () => {
      const children = instance('name="a" of="gem" attach="spine_cell_1" skin="ice"');
      const { stage, layout } = await openWithGems({ major, children });
      expect(await colorsAt(stage, CELL_1, [48, 48])).to.deep.equal(['white', 'clear']);
      layout.firstElementChild.attach = 'cell_2/pin';
      expect(await colorsAt(stage, CELL_1, CELL_2, [168, 48])).to.deep.equal(['green', 'white', 'green']);
      layout.firstElementChild.remove();
      expect(await colorsAt(stage, CELL_2)).to.deep.equal(['green']);
      expect(layout.spineIds).not.to.include('a');
    });
  });
}

describe('<spine-instance of>', () => {
  it('follows a keyed list, and keeps the spines that stay', async () => {
    const { stage, layout } = await openWithGems();
    const slots = ['cell_1/pin', 'root/text_score', 'cell_2/pin'];
    const show = (list) => {
      const item = ([name, skin], index) =>
        html`<spine-instance name=${name} of="gem" attach=${slots[index]} skin=${skin}></spine-instance>`;
      render(repeat(list, ([name]) => name, item), layout); // prettier-ignore
      return layout.ready;
    };
    await show([['a', 'ice'], ['b', ''], ['c', '']]); // prettier-ignore
    expect(await colorsAt(stage, CELL_1, SCORE, CELL_2)).to.deep.equal(['white', 'blue', 'blue']);
    const kept = layout.layout.getSpine('a');
    await show([['d', 'ice'], ['b', ''], ['a', 'ice']]); // prettier-ignore
    expect(await colorsAt(stage, CELL_1, SCORE, CELL_2)).to.deep.equal(['white', 'blue', 'white']);
    expect(layout.layout.getSpine('a')).to.equal(kept);
    expect(layout.spineIds.slice(4)).to.deep.equal(['a', 'b', 'd']);
  });

  it('fetches a skeleton that is named late, and leaves the scene playing', async () => {
    const { stage, layout } = await openWithGems();
    const [root, falling] = [layout.layout.getSpine('root'), layout.playEvent('drop')];
    stage.advance(0.5);
    layout.innerHTML = instance('of="gem" attach="cell_1/pin"');
    await layout.ready;
    expect([layout.layout.getSpine('root') === root, placeOf(layout, 'body')]).to.eql([true, [0, 20]]);
    expect(await colorsAt(stage, CELL_1)).to.deep.equal(['blue']);
    stage.advance(0.5);
    await falling;
  });

  it('joins the declared states, tint and texts, with spines of its own inside', async () => {
    const { stage, layout } = await openScene({
      folder: await publish(projectFiles('4.2', { gem })),
      attributes: 'state="raised" tint="#f00"',
      children: instance('name="first" of="gem"') + '<spine-text name="caption">.</spine-text>',
    });
    layout.insertAdjacentHTML('beforeend', instance('name="late" of="gem" attach="cell_1/pin"'));
    expect(placeOf(layout, 'stone', 'late')).to.deep.equal([-60, -90]);
    expect([layout.getText('face_late_caption'), await colorsAt(stage, [55, 25])]).to.eql(['.', ['red']]);
    layout.lastElementChild.remove();
    expect(layout.spineIds.slice(4)).to.deep.equal(['first', 'face_first']);
  });

  it('shares a slot with other instances, and holds children of its own', async () => {
    const anim = `<spine-anim src="${await rigUrl('4.2')}" attach="b/socket" scale="0.1"></spine-anim>`;
    const children =
      instance('name="a" of="cell" attach="text_score"') + instance('name="b" of="gem" attach="text_score"');
    const { stage, layout } = await openWithGems({ children: children + anim });
    const rings = () => colorsAt(stage, SCORE, [105, 45], [108, 48]);
    expect(await rings()).to.deep.equal(['red', 'blue', 'green']);
    layout.children[1].of = 'face';
    layout.children[2].attach = 'b/plate';
    await layout.setText('caption', '');
    expect(await rings()).to.deep.equal(['red', 'yellow', 'yellow']);
  });

  it("borrows the project's own spines with `attach` alone, and returns them", async () => {
    const children =
      instance('name="cell_1" attach="spine_cell_2" skin="warm"') +
      instance('name="cell_2" attach="spine_cell_1"');
    const { stage, layout } = await openScene({ children });
    expect(await colorsAt(stage, CELL_1, CELL_2)).to.deep.equal(['green', 'magenta']);
    for (const child of layout.children) child.attach = null;
    expect(await colorsAt(stage, CELL_1, CELL_2)).to.deep.equal(['magenta', 'green']);
  });

  it('loops or not as `loop` says, from where it is', async () => {
    const children =
      instance('name="cell_1" animation="sink" loop') +
      instance('name="cell_2" animation="drift" loop="false"');
    const { stage, layout } = await openScene({ children });
    const tiles = () => ['cell_1', 'cell_2'].map((id) => placeOf(layout, 'tile', id));
    stage.advance(1.5);
    expect(tiles()).to.deep.equal([[-60, -50], [80, -60]]); // prettier-ignore
    layout.firstElementChild.loop = null;
    stage.advance(0.75);
    expect(tiles()[0]).to.deep.equal([-60, -40]);
  });

  it('draws any list as a fresh layout draws it, whatever lists came before', async () => {
    const [used, fresh] = [await openWithGems(), await openWithGems()];
    const attach = fc.constantFrom('', 'spine_cell_1', 'spine_face', 'cell_1/pin', 'cell_2/pin', 'a/socket');
    const made = fc.record({
      name: fc.constantFrom('a', 'b', 'c'),
      of: fc.constantFrom('gem', 'face'),
      attach,
    });
    const borrowed = fc.record({ name: fc.constantFrom('cell_1', 'cell_2'), of: fc.constant(''), attach });
    const lists = fc.uniqueArray(fc.oneof(made, borrowed), { selector: ({ name }) => name });
    async function draw({ stage, layout }, list) {
      layout.replaceChildren(
        ...list.map((part) => Object.assign(document.createElement('spine-instance'), part)),
      );
      await layout.ready;
      return [layout.spineIds.toSorted(), (await picture(stage)).data.join()];
    }
    const agrees = fc.asyncProperty(lists, fc.boolean(), async (list, reloads) => {
      fresh.layout.remove();
      await fresh.layout.updateComplete;
      fresh.stage.append(fresh.layout);
      await draw(used, list);
      if (reloads) await used.layout.reload();
      const [seen, wanted] = [await draw(used, list), await draw(fresh, list)];
      return String(seen) === String(wanted);
    });
    await fc.assert(agrees, { seed: 16, numRuns: 15, endOnFailure: true });
    takeReports();
  });

  for (const [attributes, code] of [
    ['name="a" of="nothing"', 'unknown-skeleton'],
    ['name="a" of="../gem"', 'unknown-skeleton'],
    ['name="cell_1" of="gem" skin="cool"', 'bad-clone'],
    ['name="a" of="gem" attach="cell_9/pin"', 'unknown-spine'],
    ['name="a" of="gem" attach="cell_1/peg"', 'unknown-slot'],
    ['name="a" of="gem" attach="a/socket"', 'bad-child'],
  ]) {
    it(`warns once of ${attributes}, and leaves the scene as it is`, async () => {
      const { stage, layout } = await openWithGems({ children: instance(attributes) });
      layout.state = 'shut';
      expect(await colorsAt(stage, CELL_1, [100, 100])).to.deep.equal(['green', 'red']);
      expect(codes()).to.deep.equal([code]);
    });
  }
});

describe("a <spine-instance>'s play()", () => {
  async function openCell(attributes = '') {
    const { stage, layout } = await openScene({ children: instance(`name="cell_1" ${attributes}`) });
    /** Steps, and gives how far the tile is from its place. */
    const tileAfter = (seconds) => (
      stage.advance(seconds),
      placeOf(layout, 'tile').map((value) => value + 60)
    );
    return { layout, cell: layout.firstElementChild, tileAfter };
  }

  it('plays once, whatever the name says, and returns to the declared animation', async () => {
    const { cell, tileAfter } = await openCell('animation="sink" loop');
    const playing = cell.play('drift');
    expect([tileAfter(0.5), tileAfter(0.75), await playing]).to.eql([[10, 0], [0, 5], true]); // prettier-ignore
  });

  it("takes a skeleton's options", async () => {
    const { cell, tileAfter } = await openCell('animation="drift"');
    const playing = cell.play('sink', { delay: 0.25, speed: 2, reverse: true, repeat: 2 });
    expect([0.2, 0.175, 0.5, 0.375].map(tileAfter)).to.eql([[4, 0], [0, 15], [0, 15], [0, 0]]); // prettier-ignore
    expect(await playing).to.equal(true);
    cell.play('sink', { track: 1, additive: true, alpha: 0.5 });
    expect(tileAfter(0.5)).to.eql([10, 5]);
  });

  it('lies over a state, which shows again afterwards', async () => {
    const { stage, layout } = await openScene({
      attributes: 'state="right"',
      children: instance('name="root"'),
    });
    layout.firstElementChild.play('event_drop/fall', { mix: 0.1 });
    const bodyAfter = (seconds) => (stage.advance(seconds), placeOf(layout, 'body'));
    expect([bodyAfter(0.5), bodyAfter(1)]).to.eql([[0, 20], [40, 0]]); // prettier-ignore
  });

  for (const [cause, interrupt] of Object.entries({
    'another play': ({ cell }) => cell.play('drift'),
    'stop()': ({ cell }) => cell.stop(),
    'a new animation': ({ cell }) => (cell.animation = 'drift'),
    'its removal': ({ cell }) => cell.remove(),
    'a reload': ({ layout }) => layout.reload(),
  })) {
    it(`resolves with false after ${cause}`, async () => {
      const scene = await openCell();
      const playing = scene.cell.play('sink');
      scene.tileAfter(0.5);
      interrupt(scene);
      expect([await playing, scene.tileAfter(0)]).to.eql([false, [0, 0]]);
    });
  }

  it('waits for its spine, and refuses what a skeleton refuses', async () => {
    const { stage, layout } = await openWithGems();
    const made = Object.assign(document.createElement('spine-instance'), { of: 'gem' });
    const playing = made.play('state_raised/lift');
    layout.append(made);
    await until(() => (stage.advance(0.1), isResolved(playing)));
    expect([await playing, await made.play('fly', { fast: true })]).to.eql([true, false]);
    expect(codes()).to.eql(['unknown-option', 'unknown-animation']);
    expect(await made.play('fly', { speed: -1 }).catch((error) => error)).to.be.instanceOf(RangeError);
  });
});
