import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { colorGrid } from '../sprite/sheets.js';
import { picture, stageOf } from '../support/elements.js';
import { MINORS } from '../support/engines.js';
import { boundingBox, clipping, exportFiles, publish, rectangle, region, RIG } from '../support/fixtures.js';
import { drawnBox } from '../support/pixels.js';

/** An L, y up, whose notch is the quarter at the top right. */
// prettier-ignore
const ELL = [[-20, -20], [20, -20], [20, 0], [0, 0], [0, 20], [-20, 20]];
const BOXED = {
  bones: { body: {} },
  slots: { body: region('red', 100), shape: { bone: 'body', attachment: boundingBox(ELL) } },
  animations: { slide: { bones: { body: { translate: [[0, 0, 0], [1, 200, 0]] } } } }, // prettier-ignore
};
const WINDOW = { slots: { pane: clipping(rectangle(20, 20), 'spine_inner'), view: {}, spine_inner: {} } };

describe('what is where', () => {
  let url, anim, sprite;
  before(async () => {
    const skeletons = { rig: RIG, boxed: BOXED, window: WINDOW, inner: { slots: { cell: {} } } };
    const holder = { bones: { spine_boxed: { x: 50 } }, slots: { spine_boxed: {} } };
    ({ url } = await publish({ ...exportFiles({ ...skeletons, holder }), 'grid.png': colorGrid(10) }));
    anim = (name, more = '', children = '') =>
      `<spine-anim src="${url(`${name}.json`)}" ${more}>${children}</spine-anim>`;
    sprite = (more = '') => `<sprite-anim src="${url('grid.png')}" size="10 10" ${more}></sprite-anim>`;
  });

  it('follows a move along y in a layer that is sorted by y', async () => {
    const stage = await stageOf(sprite() + sprite('y="5"'), 'y-sort="npcs"');
    const [still, moved] = stage.children;
    const before = still.overlaps(moved);
    moved.y = 50;
    expect([before, still.overlaps(moved)]).to.eql([true, false]);
  });

  describe('getBounds()', () => {
    it('is the box around the pixels, however an element and its group are placed', async () => {
      const stage = await stageOf(
        `<spine-camera x="20" zoom="0.5"></spine-camera>
        <spine-group>${anim('rig', 'animation="turn"', sprite('attach="hat" scale="3"'))}</spine-group>`,
      );
      const [group, rig] = ['spine-group', 'spine-anim'].map((tag) => stage.querySelector(tag));
      const whole = (min, max) => fc.integer({ min, max });
      const place = fc.record({
        x: whole(-20, 20),
        rotation: whole(0, 359),
        scale: fc.constantFrom(1, [-1.2, 0.8]),
      });
      const property = fc.asyncProperty(place, place, whole(0, 9), async (outer, inner, tenths) => {
        Object.assign(group, outer);
        Object.assign(rig, inner, { time: tenths / 10 });
        const bounds = group.getBounds();
        const drawn = drawnBox(await picture(stage));
        const corner = stage.screenToWorld(drawn.x, drawn.y);
        const expected = { ...corner, width: drawn.width * 2, height: drawn.height * 2 };
        for (const [side, value] of Object.entries(expected))
          expect(bounds[side], side).to.be.closeTo(value, 4.5);
      });
      await fc.assert(property, { seed: 16, numRuns: 12 });
    });

    it('is exact for a sprite, in the world even from `ui`, and nothing where nothing is drawn', async () => {
      const stage = await stageOf(
        `<spine-camera x="1000"></spine-camera>${sprite('x="7" pivot="0 1"')}${sprite('layer="ui" x="5" y="5"')}<spine-group></spine-group>`,
      );
      const [, world, ui, empty] = stage.children;
      expect(world.getBounds()).to.eql({ x: 7, y: -10, width: 10, height: 10 });
      expect(ui.getBounds()).to.eql({ x: 900, y: -100, width: 10, height: 10 });
      world.hidden = true;
      const unused = document.createElement('spine-anim');
      expect([world, empty, unused].map((each) => each.getBounds())).to.eql([
        undefined,
        undefined,
        undefined,
      ]);
    });

    it('is cut by its own mask and those above it', async () => {
      const stage = await stageOf(
        `<spine-group x="100" mask="0 -50 50 52">${sprite('scale="2" mask="-9 -1 12 9"')}</spine-group>`,
      );
      expect(stage.querySelector('sprite-anim').getBounds()).to.eql({ x: 100, y: -2, width: 6, height: 4 });
    });

    it('takes in a layout’s nested spines', async () => {
      const stage = await stageOf(`<spine-layout src="${url('holder.json')}" x="5" y="10"></spine-layout>`);
      const { x, y, width } = stage.firstElementChild.getBounds();
      expect([x, y, width].map(Math.round)).to.eql([5, -40, 100]);
    });
  });

  describe('overlaps()', () => {
    it('goes by rectangles, which must do more than touch', async () => {
      const [a, b] = (await stageOf(sprite() + sprite('x="10"'))).children;
      expect(a.overlaps(b)).to.equal(false);
      b.x = 9.9;
      expect([a.overlaps(b), b.overlaps(a)]).to.eql([true, true]);
      a.scale = b.scale = 0;
      expect(a.overlaps(b), 'scaled to nothing').to.equal(false);
      a.scale = b.scale = 1;
      b.hidden = true;
      expect(a.overlaps(b)).to.equal(false);
      expect(() => a.overlaps(null)).to.throw(TypeError, 'drawable element');
    });

    for (const minor of MINORS) {
      it(`goes by a concave bounding box as it is posed, in view or not, on ${minor}`, async () => {
        const src = (await publish(exportFiles({ boxed: BOXED }, minor))).url('boxed.json');
        const stage = await stageOf(
          `<spine-anim src="${src}" x="5000" animation="slide"></spine-anim>${sprite()}`,
        );
        const [boxed, probe] = stage.children;
        const touchesAt = (x, y) => Object.assign(probe, { x: 5000 + x, y }).overlaps(boxed);
        expect([touchesAt(-10, -10), touchesAt(10, -10), touchesAt(10, 10), touchesAt(40, 0)]).to.eql([
          true,
          false,
          true,
          false,
        ]);
        stage.advance(0.5);
        expect([touchesAt(-10, -10), touchesAt(90, -10)]).to.eql([false, true]);
        boxed.rotation = 90;
        expect([touchesAt(10, 110), touchesAt(10, 90)]).to.eql([false, true]);
      });
    }

    it('finds a bounding box far from the art, though it shows for only a hundredth of a second', async () => {
      const flash = [[0, null], [0.5, null], [0.505, 'blade'], [0.515, null]]; // prettier-ignore
      const striker = {
        bones: { body: {}, tip: { x: 900 } },
        slots: {
          body: region('red', 10),
          blade: { bone: 'tip', attachment: boundingBox(rectangle(20, 20)) },
        },
        animations: { strike: { slots: { blade: { attachment: flash } } } },
      };
      const src = (await publish(exportFiles({ striker }))).url('striker.json');
      const stage = await stageOf(
        `<spine-anim src="${src}" animation="strike"></spine-anim>${anim('boxed', 'x="900"')}`,
      );
      const [hero, enemy] = stage.children;
      const touchesAfter = (seconds) => (stage.advance(seconds), hero.overlaps(enemy));
      expect([0.4, 0.11, 0.004].map(touchesAfter)).to.eql([false, true, true]);
    });

    it('finds the bounding boxes in a layout and in a group', async () => {
      const stage = await stageOf(
        `<spine-layout src="${url('holder.json')}"></spine-layout><spine-group x="71" y="-21">${anim('boxed')}</spine-group>`,
      );
      const [layout, group] = stage.children;
      expect(layout.overlaps(group)).to.equal(false);
      group.x = 69;
      expect(layout.overlaps(group)).to.equal(true);
    });
  });

  describe('elementsAt()', () => {
    const idsAt = (stage, x, y) => stage.elementsAt(x, y).map(({ id }) => id);

    it('lists all that is drawn at a point, topmost first, inert or not, in view or not', async () => {
      const stage = await stageOf(
        `${sprite('id="top" layer="players" inert')}
        <spine-group>${anim('rig', 'id="rig" animation="shuffle"', sprite('id="hat" attach="hat" y="40"'))}</spine-group>
        ${sprite('id="ground" layer="ground" scale="20"')}${sprite('id="gone" hidden')}${anim('rig', 'id="far" x="9000"')}`,
      );
      expect(idsAt(stage, 0, 0)).to.eql(['top', 'hat', 'rig', 'ground']);
      stage.querySelector('#rig').time = 0.6;
      expect(idsAt(stage, 0, 0)).to.eql(['top', 'rig', 'hat', 'ground']);
      expect([idsAt(stage, 25, 25), idsAt(stage, 9000, 0), idsAt(stage, 500, 0)]).to.eql([
        ['ground'],
        ['far'],
        [],
      ]);
    });

    it('leaves out what a clipping attachment cuts away, in a skeleton and from further out in a layout', async () => {
      const stage = await stageOf(
        `${anim('window', '', sprite('id="a" attach="view" scale="6"'))}
        <spine-layout src="${url('window.json')}">${sprite('id="b" attach="inner/cell" scale="6"')}</spine-layout>`,
      );
      expect([idsAt(stage, 5, 5), idsAt(stage, 20, 5)]).to.eql([['b', 'a'], []]);
      expect(stage.host.stage.hitTest({ x: 120, y: 105 })).to.equal(undefined);
    });
  });
});
