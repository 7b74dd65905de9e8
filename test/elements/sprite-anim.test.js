import { expect } from '@open-wc/testing';
import { paint } from '../ports/scenes.js';
import { CELL_COLORS, colorGrid, colorsIn, packedCell } from '../sprite/sheets.js';
import { resetMouse, sendMouse, setPixelRatio, setReducedMotion } from '../support/browser.js';
import {
  afterTest,
  mount,
  mounted,
  picture,
  record,
  screenshot,
  stageOf,
  takeReports,
  until,
} from '../support/elements.js';
import { STACKS } from '../support/engines.js';
import { colorAt, drawnBox } from '../support/pixels.js';
import { publish } from '../support/publish.js';

const checks = Array.from({ length: 32 }, (_, index) => [
  'white',
  (index % 4) * 2 + ((index >> 2) % 2),
  index >> 2,
  1,
  1,
]);
const folder = await publish({
  'grid.png': colorGrid(),
  'large.png': colorGrid(16),
  'checks.png': paint(8, 8, [['black', 0, 0, 8, 8], ...checks]),
  'tags.json': {
    frames: [100, 300, 100].map((duration, index) => packedCell(index + 4, { duration })),
    meta: { image: 'grid.png', frameTags: [{ name: 'blink', from: 0, to: 2, direction: 'pingpong' }] },
  },
});

const GRID = `src="${folder.url('grid.png')}" size="8 8" fps="10"`;
const CLIPS = `clips="top: 0-3; bottom: 4-7"`;
const FACING = `directions="S N" per-direction clips="idle: 0; walk: 1-2"`;

async function spriteWith(attributes, stageAttributes) {
  return (await stageOf(`<sprite-anim ${attributes}></sprite-anim>`, stageAttributes)).firstElementChild;
}

/** The colour at the world's origin after a step. */
async function colorAfter(sprite, seconds) {
  sprite.advance(seconds);
  return colorAt(await picture(sprite), 100, 100);
}

const warnings = () =>
  takeReports()
    .map(({ type, code, message }) => `${type} ${code}: ${message}`)
    .join('\n');

describe('<sprite-anim>', () => {
  for (const major of STACKS) {
    it(`plays its clip, in its layer and under the camera, on Pixi ${major}`, async () => {
      const stage = await stageOf(
        `<sprite-anim ${GRID} ${CLIPS} clip="top" x="50" layer="players"></sprite-anim>
        <sprite-anim ${GRID} frame="6" x="50" scale="2" layer="ground"></sprite-anim>
        <spine-camera follow="sprite-anim" zoom="2"></spine-camera>`,
        `pixi="${major}"`,
      );
      expect(stage.info.pixi ?? 'none').to.equal(major);
      for (const color of ['green', 'blue', 'yellow', 'red'])
        expect(await colorAfter(stage, 0.1)).to.equal(color);
      expect(drawnBox(await picture(stage))).to.include({ x: 84, y: 84, width: 32, height: 32 });
      expect(colorAt(await picture(stage), 86, 86)).to.equal('white');
    });
  }

  it('fills its own box when alone, also after a new cut', async () => {
    const sprite = await mounted(`<sprite-anim src="${folder.url('grid.png')}"></sprite-anim>`);
    expect(drawnBox(await picture(sprite))).to.include({ width: 300, height: 150 });
    sprite.size = '8x8';
    expect(drawnBox(await picture(sprite))).to.include({ width: 300, height: 300 });
  });

  it('shows `frame` while there is no clip', async () => {
    const sprite = await spriteWith(`${GRID} ${CLIPS} frame="5"`);
    expect(await colorAfter(sprite, 1)).to.equal('magenta');
    sprite.clip = 'top';
    sprite.frame = 7;
    expect(sprite).to.include({ frame: 0, current: 'top' });
    sprite.clip = null;
    expect(await colorAfter(sprite, 1)).to.equal('black');
  });

  it('cuts by cols, origin and spacing', async () => {
    const sprite = await spriteWith(`${GRID} origin="8 0" spacing="8 0" cols="2" frame="1"`);
    expect(await colorAfter(sprite, 0)).to.equal('yellow');
  });

  it("plays a packer's tags at their own pace", async () => {
    const sprite = await spriteWith(`src="${folder.url('tags.json')}" clip="blink"`);
    expect(sprite.clipNames).to.eql(['blink']);
    expect(sprite.duration).to.be.closeTo(0.8, 1e-9);
    expect(await colorAfter(sprite, 0.35)).to.equal('magenta');
  });

  it('puts its pivot at its place, and takes clicks within its rectangle unless it is inert', async () => {
    const sprite = await spriteWith(`${GRID} pivot="0 1" scale="4"`);
    expect(drawnBox(await picture(sprite))).to.include({ x: 100, y: 68, width: 32, height: 32 });
    const clicks = record(document, 'click');
    afterTest(resetMouse);
    for (const y of [70, 104]) await sendMouse({ type: 'click', position: [130, y] });
    sprite.inert = true;
    await sendMouse({ type: 'click', position: [130, 70] });
    expect(clicks.map(({ target }) => target.localName)).to.eql([
      'sprite-anim',
      'spine-stage',
      'spine-stage',
    ]);
  });

  it('tells of each loop unless it is quiet, and of the end of a clip played once', async () => {
    const sprite = await spriteWith(`${GRID} ${CLIPS} clip="top"`);
    const events = record(document, 'sprite-loop', 'sprite-complete');
    sprite.advance(0.8);
    sprite.play('bottom').advance(0.4);
    sprite.quiet = true;
    sprite.advance(0.4);
    sprite.once = true;
    sprite.advance(2);
    expect(events.map(({ type, detail }) => `${type} ${detail.clip}`)).to.eql([
      'sprite-loop top',
      'sprite-loop top',
      'sprite-loop bottom',
      'sprite-complete bottom',
    ]);
    expect(events.every(({ target, composed }) => target === sprite && composed)).to.equal(true);
    expect(sprite).to.include({ current: null, frame: 7 });
    sprite.once = false;
    expect(sprite).to.include({ current: 'bottom', frame: 4 });
  });

  it('seeks, stops, and ignores a replay', async () => {
    const sprite = await spriteWith(`${GRID} ${CLIPS} clip="top" time="0.25"`);
    expect(sprite.play('top')).to.include({ frame: 2, time: 0.25 });
    sprite.time = 0.1;
    sprite.stop();
    expect(await colorAfter(sprite, 0.1)).to.equal('green');
    expect(sprite.current).to.equal(null);
  });

  it('restarts nothing when another attribute changes, or when it moves in the page', async () => {
    const sprite = await spriteWith(`${GRID} ${CLIPS} clip="top"`);
    sprite.advance(0.15);
    Object.assign(sprite, { clips: { top: [4, 5, 6] }, pixelated: true, pivot: [0.4, 0.4], layer: 'ground' });
    sprite.parentElement.append(sprite);
    expect(await colorAfter(sprite, 0)).to.equal('magenta');
    Object.assign(sprite, { src: folder.url('large.png'), size: [16, 16] });
    await sprite.ready;
    expect(await colorAfter(sprite, 0.05)).to.equal('white');
  });

  it('starts its clip again when it is put back after a removal', async () => {
    const sprite = await spriteWith(`${GRID} ${CLIPS} clip="bottom" once`);
    const stage = sprite.parentElement;
    stage.advance(1);
    sprite.remove();
    await until(() => sprite.status === 'empty');
    await stage.appendChild(sprite).ready;
    expect(sprite).to.include({ current: 'bottom', frame: 4 });
  });

  it('makes no Lit update as it plays, is steered and moves', async () => {
    const sprite = await spriteWith(`${GRID} ${FACING} clip="idle"`);
    await sprite.updateComplete;
    let updates = 0;
    sprite.addController({ hostUpdate: () => updates++ });
    sprite.addTickCallback(() => (sprite.play('walk', [0, sprite.x % 2 ? 1 : -1]).x += 1));
    for (let step = 0; step < 5; step++) sprite.advance(0.1);
    expect({ updates, current: sprite.current }).to.eql({ updates: 0, current: 'walk_N' });
    sprite.fps = 5;
    await sprite.updateComplete;
    expect(updates).to.equal(1);
  });

  it('arrives in a crowd without a render of its stage for each', async () => {
    async function rendersFor(count) {
      const stage = await stageOf('');
      let renders = 0;
      stage.addController({ hostUpdated: () => renders++ });
      stage.innerHTML = `<sprite-anim ${GRID}></sprite-anim>`.repeat(count);
      expect(stage.status).to.equal('loading');
      return renders;
    }
    expect(await rendersFor(200)).to.equal(await rendersFor(2));
  });

  it('holds its loop for a visitor who prefers reduced motion, when alone', async () => {
    await setReducedMotion(true);
    afterTest(() => setReducedMotion(false));
    const sprite = await mounted(`<sprite-anim ${GRID} ${CLIPS} clip="top" paused></sprite-anim>`);
    expect(await colorAfter(sprite, 0.1)).to.equal('red');
    sprite.motion = 'always';
    expect(await colorAfter(sprite, 0.1)).to.equal('green');
  });

  describe('directions', () => {
    it('reads a vector with y down, or up with `y-up`', async () => {
      const sprite = await spriteWith(`${GRID} ${FACING}`);
      expect(sprite.direction).to.equal(null);
      expect(sprite.play('walk', { x: 0, y: -1 })).to.include({ current: 'walk_N', frame: 5 });
      expect(sprite.play('idle', [0, 0])).to.include({ current: 'idle_N', direction: 'N' });
      sprite.yUp = true;
      expect(sprite.play('walk', [0, -1]).current).to.equal('walk_S');
    });

    it('takes a name or a vector as an attribute, and columns for facings', async () => {
      const columns = `directions="down, up, left, right" directions-in="columns"`;
      const clips = `clips='{"walk": {"frames": [0, 4], "perDirection": true}}'`;
      const sprite = await spriteWith(`${GRID} ${columns} ${clips} clip="walk" direction="left"`);
      expect(await colorAfter(sprite, 0.1)).to.equal(CELL_COLORS[6]);
      sprite.setAttribute('direction', '1 0');
      expect(await colorAfter(sprite, 0)).to.equal(CELL_COLORS[7]);
    });
  });

  describe('before its sheet has come', () => {
    it('keeps the last play and the last facing', async () => {
      const sprite = mount(`<sprite-anim ${GRID} ${FACING} paused></sprite-anim>`);
      sprite.play('idle', 'N').play('walk', [0, 0]);
      expect(sprite.status).to.equal('loading');
      await sprite.ready;
      expect(sprite.current).to.equal('walk_N');
    });

    it('goes on with the old sheet, and saves new names for the new one', async () => {
      const sprite = await spriteWith(`${GRID} ${CLIPS} clip="top"`);
      const release = await folder.hold('tags.json');
      Object.assign(sprite, { src: folder.url('tags.json'), clips: null, fps: null, clip: 'blink' });
      sprite.advance(0.1);
      expect(sprite).to.include({ current: 'top', frame: 1 });
      await release();
      await sprite.ready;
      expect(sprite).to.include({ current: 'blink', time: 0 });
    });
  });

  describe('mistakes', () => {
    it('warns of a name or a value that it cannot use, and plays on', async () => {
      const sprite = await spriteWith(`${GRID} ${FACING} clip="walk"`);
      const mistakes = [
        [() => (sprite.clip = 'fly'), /unknown-clip: grid\.png has no clip "fly".*"idle", "walk"/],
        [() => sprite.play('swim'), /unknown-clip.*"swim"/],
        [() => (sprite.direction = 'inward'), /unknown-direction.*"inward".*S, N/],
        [
          () => Object.assign(sprite, { clip: null, frame: 8 }),
          /unknown-frame.*8 is outside grid\.png.*0 to 7/,
        ],
        [() => (sprite.clips = 'walk: 1-x'), /bad-sheet: "1-x" in the clip "walk"/],
        [() => (sprite.clips = '{"walk": [1,'), /bad-attribute.*as its clips/],
        [() => (sprite.clips = 'walk: 0-99999999'), /limit.*"walk"/],
        [() => (sprite.size = '64 8'), /bad-sheet.*larger than the image/],
        [() => Object.assign(sprite, { size: '8 8', clips: 'walk: 9' }), /bad-sheet.*no frame 9.*"walk"/],
      ];
      for (const [make, warning] of mistakes) {
        make();
        expect(sprite).to.include({ current: 'walk_S', frame: 1, status: 'ready' });
        expect(warnings())
          .to.match(/^spine-warning [^\n]*$/)
          .and.match(warning);
      }
    });

    it('warns of directions that no clip uses', async () => {
      await spriteWith(`${GRID} ${CLIPS} directions="S N"`);
      expect(warnings()).to.match(/No clip of grid\.png uses its directions/);
    });

    it('loses only the clip that does not fit, and plays it once it does', async () => {
      const sprite = await spriteWith(`${GRID} clips="good: 1; bad: 7-8" clip="bad"`);
      expect(warnings()).to.match(/no frame 8, which the clip "bad" uses/);
      expect(sprite.clipNames).to.eql(['good']);
      sprite.clips = 'good: 1; bad: 7';
      expect(await colorAfter(sprite, 0)).to.equal('black');
    });

    it('fails on a cell larger than the image, until the size is corrected', async () => {
      const sprite = await spriteWith(`src="${folder.url('grid.png')}" size="8 80" ${CLIPS} clip="bottom"`);
      expect(sprite.status).to.equal('error');
      expect(warnings()).to.match(
        /^spine-error bad-sheet: grid\.png is 32 x 16.*larger than the image[^\n]*$/,
      );
      sprite.size = '8 8';
      await sprite.ready;
      expect(await colorAfter(sprite, 0)).to.equal('cyan');
    });
  });

  describe('pixelated', () => {
    after(() => setPixelRatio(1));

    for (const ratio of [1.25, 1.5, 1.1]) {
      it(`shows no blended pixel on the screen at a pixel ratio of ${ratio}`, async () => {
        await setPixelRatio(ratio);
        for (const [left, side] of [
          [0, 80],
          [3, 101],
          [7.3, 77.7],
        ]) {
          const style = `position: absolute; left: ${left}px; top: ${left}px; width: ${side}px; height: ${side}px`;
          const sprite = await mounted(
            `<sprite-anim src="${folder.url('checks.png')}" pixelated style="${style}"></sprite-anim>`,
          );
          const shot = await screenshot(
            sprite.parentElement.appendChild(
              Object.assign(document.createElement('div'), { style: 'width: 120px; height: 120px' }),
            ),
          );
          const [start, length] = [left + 2, side - 4].map((value) => Math.round(value * ratio));
          expect(shot.width).to.equal(Math.round(120 * ratio));
          expect(
            colorsIn(shot, { x: start, y: start, width: length, height: length }),
            style,
          ).to.have.members(['black', 'white']);
          sprite.remove();
        }
      });
    }
  });
});
