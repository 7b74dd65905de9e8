import { expect } from '@open-wc/testing';
import { Actor } from '../../src/stage/actor.ts';
import { StageRunner } from '../../src/stage/stage-runner.ts';
import { SpriteActor, SpriteAnimation, Stage, loadSheet } from '../../src/core.ts';
import { paint } from '../ports/scenes.js';
import { STACKS, createEngine } from '../support/engines.js';
import { colorAt, drawnBox, pixelsOf } from '../support/pixels.js';
import { publish } from '../support/publish.js';
import { CELL_COLORS, colorGrid, colorsIn, packedCell } from './sheets.js';

const SIDE = 64;
const GRID = {
  size: [8, 8],
  fps: 10,
  clips: { all: [...CELL_COLORS.keys()], hop: { frames: [1, 2], loop: false } },
};

// Upright, "turned" is 8 x 4: red on the left and blue on the right.
const turned = { frame: { x: 0, y: 0, w: 8, h: 4 }, rotated: true };
const trim = { spriteSourceSize: { x: 6, y: 2 }, sourceSize: { w: 16, h: 16 } };
const folder = await publish({
  'grid.png': colorGrid(),
  'grid@2x.png': colorGrid(16),
  'turned.png': paint(8, 8, [
    ['red', 0, 0, 4, 4],
    ['blue', 0, 4, 4, 4],
  ]),
  'turned.json': { frames: [turned, { ...turned, ...trim, pivot: { x: 0, y: 1 } }] },
  'grid@2x.json': { frames: [{ frame: { x: 16, y: 0, w: 16, h: 16 } }] },
  'pages.json': {
    textures: [
      { image: 'grid.png', frames: [packedCell(3, { filename: 'a1' })] },
      { image: 'turned.png', frames: [{ filename: 'a2', frame: { x: 0, y: 4, w: 4, h: 4 } }] },
    ],
  },
});

for (const major of STACKS) {
  for (const forceCanvas of [false, true]) {
    describe(`a sprite on Pixi ${major}, ${forceCanvas ? 'canvas' : 'WebGL'}`, () => {
      let engine, stage, screen;
      const leases = [];

      before(async () => {
        engine = await createEngine(major, { minors: [] });
      });
      beforeEach(async () => {
        stage = new Stage(engine);
        stage.referenceSize = { width: SIDE, height: SIDE };
        stage.resize(SIDE, SIDE);
        stage.timeScale = 0;
        screen = new StageRunner(stage, document.createElement('div'));
        screen.configure({ forceCanvas });
        await screen.prepare();
      });
      afterEach(() => {
        stage.engine = undefined;
        screen.release();
        for (const lease of leases.splice(0)) lease.release();
      });

      function draw(seconds = 0) {
        screen.advance(seconds);
        return pixelsOf(screen.canvas);
      }
      const middleAfter = (seconds) => colorAt(draw(seconds), SIDE / 2, SIDE / 2);

      async function sheetOf(name) {
        leases.push(await loadSheet(folder.url(name)));
        return leases.at(-1).value;
      }

      async function show(name, options, properties) {
        const actor = Object.assign(new SpriteActor(options, await sheetOf(name)), properties);
        stage.add(actor);
        return actor;
      }

      it('shows each cell in turn, a unit to a pixel, centred on its place', async () => {
        (await show('grid.png', GRID)).anim.play('all');
        expect(drawnBox(draw())).to.eql({ x: 28, y: 28, width: 8, height: 8, count: 64 });
        expect(CELL_COLORS.map(() => middleAfter(0.1))).to.eql([...CELL_COLORS.slice(1), 'red']);
      });

      it('shows nothing of the cells around, at any size, place or angle', async () => {
        const actor = await show('grid.png', GRID, { x: 0.3, y: -0.45 });
        actor.anim.show(1);
        for (const [scale, rotation] of [
          [5.3, 0],
          [3.7, 0.5],
          [0.6, 0],
          [0.3, 1],
        ]) {
          actor.setScale(scale);
          actor.rotation = rotation;
          const { data } = draw();
          const most = (channel) => Math.max(...data.filter((_, index) => index % 4 === channel));
          expect([most(0), most(1), most(2)], `at ${scale}`).to.eql([0, 255, 0]);
        }
      });

      it('blends no texels when pixelated', async () => {
        const actor = await show('grid.png');
        actor.setScale(2.5);
        expect(colorsIn(draw(), { x: 0, y: 16, width: SIDE, height: 32 })).to.have.length.above(8);
        actor.pixelated = true;
        expect(colorsIn(draw(), { x: 0, y: 16, width: SIDE, height: 32 })).to.have.members(CELL_COLORS);
      });

      it('turns a rotated frame upright, and puts a trimmed one where it was', async () => {
        const actor = await show('turned.json');
        const ends = (pixels, { x, y }) => [colorAt(pixels, x + 1, y + 1), colorAt(pixels, x + 6, y + 1)];
        const expectAt = (place) => {
          expect(drawnBox(draw())).to.include({ ...place, width: 8, height: 4 });
          expect(ends(draw(), place)).to.eql(['red', 'blue']);
        };
        expectAt({ x: 28, y: 30 });
        actor.anim.show(1);
        expectAt({ x: 30, y: 26 });
        actor.pivot = 'sheet';
        expectAt({ x: 38, y: 18 });
      });

      it('draws an @2x frame at half its pixels', async () => {
        await show('grid@2x.json');
        expect(drawnBox(draw())).to.include({ width: 8, height: 8 });
        expect(middleAfter(0)).to.equal('green');
      });

      it('plays a clip across pages', async () => {
        (await show('pages.json', { fps: 1 })).anim.play('a');
        expect([0, 1, 1].map(middleAfter)).to.eql(['yellow', 'blue', 'yellow']);
      });

      it('takes the tint and time of its group, and its place in the order', async () => {
        const back = await show('grid.png', GRID);
        const front = await show('grid.png', GRID);
        const group = Object.assign(new Actor(), { tint: 0x00ffff, speed: 3 });
        group.add(front);
        stage.add(group);
        front.anim.play('all');
        expect(middleAfter(0.2)).to.equal('cyan');
        back.z = 1;
        expect(middleAfter(0)).to.equal('red');
      });

      it('is hit within its rectangle', async () => {
        const actor = await show('grid.png', GRID, { pivot: { x: 0, y: 1 } });
        draw();
        expect(stage.hitTest({ x: 39, y: 25 })?.actor).to.equal(actor);
        expect(stage.hitTest({ x: 39, y: 33 })).to.equal(undefined);
      });

      it('keeps its clip and time over a new cut, sheet and engine', async () => {
        const actor = await show('grid.png', GRID);
        actor.anim.play('all');
        expect(middleAfter(0.25)).to.equal('blue');
        actor.sheet = await sheetOf('grid@2x.png');
        expect(middleAfter(0)).to.equal('green');
        Object.assign(actor.anim, { size: [16, 16] }).define();
        expect(middleAfter(0)).to.equal('blue');
        stage.engine = await createEngine(major === 8 ? 7 : 8, { minors: [] });
        await screen.prepare();
        expect(middleAfter(0.05)).to.equal('yellow');
      });

      it('lets the stage rest once it has finished, and may be removed by its own listener', async () => {
        const [kept, removed] = [await show('grid.png', GRID), await show('grid.png', GRID)];
        kept.anim.play('hop');
        removed.anim.play('all').addEventListener('loopReached', () => removed.remove());
        stage.timeScale = 1;
        draw();
        expect(stage.moving).to.equal(true);
        expect(middleAfter(1)).to.equal('blue');
        expect(stage.moving).to.equal(false);
      });

      it('holds a loop and ends a one-shot under reduced motion', async () => {
        const { anim } = await show('grid.png', GRID);
        stage.reducedMotion = true;
        anim.play('all');
        expect(middleAfter(0.3)).to.equal('red');
        anim.play('hop');
        expect(middleAfter(0.01)).to.equal('blue');
      });

      if (forceCanvas) return;

      it('shares a texture and a draw call, and frees the texture with the last sprite', async () => {
        draw();
        const before = screen.stats.textures;
        const actors = [await show('grid.png', GRID), await show('grid.png', GRID)];
        draw();
        expect(screen.stats).to.include({ textures: before + 1, drawCalls: 1 });
        actors[0].remove();
        expect(middleAfter(0)).to.equal('red');
        actors[1].remove();
        expect(screen.stats.textures).to.equal(before);
      });
    });
  }
}

describe("a sprite's aspect", () => {
  it('sets its clips before or after the sheet, and the sprite hears their events', async () => {
    const sheet = await loadSheet(folder.url('grid.png'));
    const [early, late] = [new SpriteActor(), new SpriteActor({}, sheet.value)];
    const heard = [];
    for (const sprite of [early, late]) {
      sprite.aspect(SpriteAnimation, GRID).anim.play('hop');
      sprite.addEventListener('completed', (clip) => heard.push([clip, sprite.anim.frame]));
      sprite.sheet = sheet.value;
      sprite.anim.advance(0.2);
    }
    sheet.release();
    expect(heard).to.deep.equal([['hop', 2], ['hop', 2]]); // prettier-ignore
  });
});
