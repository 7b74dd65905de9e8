import { expect } from '@open-wc/testing';
import { mount, record, takeReports } from '../../support/elements.js';
import { exportFiles, publish } from '../../support/fixtures.js';
import { isResolved } from '../../support/layouts.js';
import { colorsAt, listen, openScene, placeOf, projectFiles, SKELETONS } from './scene.js';

const REBUILDS = {
  'reload()': ({ layout }) => layout.reload(),
  'a change of Pixi': ({ stage }) => Object.assign(stage, { pixi: 6 }).ready,
};

// prettier-ignore
const zoom = (from, to, more) => ({ bones: { button_buy: { scale: [[0, from], [1, to]] } }, ...more });
const withRootAnimations = (animations) => ({
  root: { ...SKELETONS.root, animations: { ...SKELETONS.root.animations, ...animations } },
});
const POPUP = withRootAnimations({
  'state_open/grow_next_shown': zoom(0, 1, { events: [[0.5, 'ping']] }),
  shown: zoom(1, 1),
  'state_closed/shrink': zoom(1, 0),
  'event_dismiss/shrink': zoom(1, 0),
});

for (const [cause, rebuild] of Object.entries(REBUILDS)) {
  describe(`a layout after ${cause}`, () => {
    it('has its declared instances, where they were in their animations', async () => {
      const children = `<spine-instance name="a" of="cell" attach="hat" skin="warm" animation="sink"></spine-instance>`;
      const scene = await openScene({ children });
      scene.stage.advance(1);
      await rebuild(scene);
      expect(await colorsAt(scene.stage, [100, 120])).to.deep.equal(['magenta']);
      scene.layout.firstElementChild.remove();
      expect(await colorsAt(scene.stage, [100, 120])).to.deep.equal(['clear']);
    });

    it('has the spines that code made, placed and dressed', async () => {
      const scene = await openScene({ attributes: 'skin="cool"' });
      const core = scene.layout.layout;
      core.scene.addSlotChild('root', 'spine_cell_2', core.spine.cloneBySpineID('cell_1', 'twin'));
      core.scene.addSlotChild('root', 'text_score', core.getSpine('cell_1'));
      core.addChild(core.createInstance('cell', 'loose')).position.set(-60, 0);
      const wrapper = new core.engine.display.Container();
      wrapper.addChild(core.createInstance('cell', 'wrapped'));
      core.scene.addSlotChild('root', 'particles_dust', wrapper);
      for (const id of ['twin', 'cell_1', 'loose', 'wrapped']) core.skins.applyBySpineID(id, 'warm');
      for (let round = 0; round < 2; round++) await rebuild(scene);
      const colors = await colorsAt(
        scene.stage,
        [160, 40],
        [100, 40],
        [40, 100],
        [100, 160],
        [40, 40],
        [100, 100],
      );
      expect(colors).to.deep.equal(['magenta', 'magenta', 'magenta', 'magenta', 'clear', 'cyan']);
    });

    for (const [closer, close] of Object.entries({
      'a later state': (layout) => layout.playState('closed'),
      'a declared state': (layout) => (layout.state = 'closed'),
      'an event': (layout) => layout.playEvent('dismiss'),
    })) {
      it(`does not reopen a popup that ${closer} closed`, async () => {
        const folder = await publish(projectFiles('4.2', POPUP));
        const scene = await openScene({ folder, attributes: 'state="open"' });
        const { stage, layout } = scene;
        stage.advance(3);
        close(layout);
        stage.advance(1);
        const heard = listen(layout);
        await rebuild(scene);
        for (const seconds of [0, 0.5, 3]) {
          stage.advance(seconds);
          expect(await colorsAt(stage, [163, 166]), `after ${seconds} s`).to.deep.equal(['clear']);
        }
        expect(heard()).to.deep.equal([]);
      });
    }

    it("keeps a state's promise until the state has played", async () => {
      const scene = await openScene();
      const playing = scene.layout.playState('right');
      scene.stage.advance(0.5);
      await rebuild(scene);
      expect(await isResolved(playing)).to.equal(false);
      scene.stage.advance(1);
      expect(await isResolved(playing)).to.equal(true);
    });

    it('goes on with a looping sound', async () => {
      const scene = await openScene();
      scene.layout.playEvent('hum');
      scene.stage.advance(0.1);
      const sounds = record(scene.layout, 'spine-sound');
      await rebuild(scene);
      expect(sounds.map(({ detail }) => `${detail.action} ${detail.name}`)).to.eql(['stop hum', 'play hum']);
    });
  });
}

describe("a <spine-instance>'s play(), when the renderer changes", () => {
  async function playSink() {
    const children = '<spine-instance name="cell_1" animation="drift"></spine-instance>';
    const { stage, layout } = await openScene({ children });
    const cell = layout.firstElementChild;
    const playing = [cell.play('sink'), cell.play('drift', { track: 1, delay: 1.25, from: 0.5 })];
    const tileAfter = (seconds) => (stage.advance(seconds), placeOf(layout, 'tile').map((at) => at + 60));
    tileAfter(0.5);
    return { stage, layout, cell, playing, tileAfter };
  }

  it('plays on, with its promise, and then returns to `animation`', async () => {
    const { stage, layout, playing, tileAfter } = await playSink();
    const starts = record(layout, 'spine-start');
    for (const pixi of [6, 'none', 8]) await Object.assign(stage, { pixi }).ready;
    takeReports();
    expect([tileAfter(0.25), starts.length, await isResolved(playing[0])]).to.eql([[0, 15], 0, false]);
    expect([tileAfter(0.45), tileAfter(0.3)]).to.eql([[4, 0], [15, 0]]); // prettier-ignore
    tileAfter(1);
    expect(await Promise.all(playing)).to.eql([true, true]);
  });

  for (const [cause, interrupt] of Object.entries({
    'stop()': ({ cell }) => cell.stop(),
    "the layout's removal": ({ layout }) => layout.remove(),
  })) {
    it(`ends with ${cause} while its new stage loads`, async () => {
      const scene = await playSink();
      mount('<spine-stage pixi="5" paused></spine-stage>').append(scene.layout);
      await scene.layout.updateComplete;
      expect(Boolean(scene.layout.layout)).to.equal(false);
      interrupt(scene);
      expect(await Promise.all(scene.playing)).to.eql([false, false]);
    });
  }
});

describe('a reloaded layout', () => {
  it('starts a running state again, and plays what an active state has gained', async () => {
    const folder = await publish(projectFiles());
    const { stage, layout } = await openScene({ folder, attributes: 'state="right raised"' });
    stage.advance(0.5);
    await folder.put(exportFiles(withRootAnimations({ 'state_raised/shrink': zoom(1, 0) }), '4.2'));
    await layout.reload();
    const heard = listen(layout);
    expect(placeOf(layout, 'body')).to.deep.equal([0, 0]);
    stage.advance(1);
    expect([heard(), await colorsAt(stage, [163, 166])]).to.deep.equal([['ping', 'ping'], ['clear']]);
  });

  it('follows what was declared while it loaded', async () => {
    const { stage, layout } = await openScene({ attributes: 'state="shut" skin="cool"' });
    const loading = layout.reload();
    Object.assign(layout, { state: '', skin: '' });
    await loading;
    expect(await colorsAt(stage, [100, 100], [175, 175])).to.deep.equal(['red', 'yellow']);
  });
});
