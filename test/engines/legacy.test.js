import { expect } from '@open-wc/testing';
import { createPixi4Engine } from '../../src/pixi4.ts';
import { createPixi5Engine } from '../../src/pixi5.ts';
import { createPixi6Engine } from '../../src/pixi6.ts';
import { createPixi7Engine } from '../../src/pixi7.ts';
import { discoverGlobalRuntimes, lazyRuntime, runtimeAdapters } from '../../src/runtimes.ts';
import { USUAL_MINOR } from '../support/engines.js';
import { RIG, sourceOf } from '../support/fixtures.js';
import { loadScript, openGame } from '../support/games.js';
import { colorInGame } from './drawn.js';

const FACTORIES = { 4: createPixi4Engine, 5: createPixi5Engine, 6: createPixi6Engine, 7: createPixi7Engine };

const minorsOf = (engine) => engine.spine.runtimes.map(({ minor }) => minor);
const read = (engine, minor, description = RIG) =>
  engine.spine.readSkeleton(sourceOf(engine, description, { minor }));

for (const major of [4, 5, 6, 7]) {
  describe(`createPixi${major}Engine`, () => {
    const create = FACTORIES[major];

    it("finds the page's runtime and particles, and draws in the game's own application", async () => {
      const { PIXI } = await openGame(major);
      const engine = create(PIXI);
      expect([engine.pixi, engine.display.Container]).to.eql([major, PIXI.Container]);
      expect(minorsOf(engine)).to.eql([USUAL_MINOR[major]]);
      expect(engine.particles).to.respondTo('createEmitter');
      expect(await colorInGame(PIXI, engine, read(engine))).to.equal('red');
    });

    it('refuses a Pixi with no runtime, another major, and what is no Pixi', async () => {
      const { PIXI } = await openGame(major, { minors: [] });
      expect(() => create(PIXI)).to.throw(/Load its script after Pixi/);
      expect(() => FACTORIES[major === 4 ? 7 : 4](PIXI)).to.throw(
        `was given ${PIXI.VERSION}. Use spine-stage/pixi${major}.`,
      );
      for (const wrong of [undefined, {}, { default: PIXI }])
        expect(() => create(wrong)).to.throw('window.PIXI');
    });

    it('refuses a runtime that was loaded over another copy of Pixi', async () => {
      await openGame(major);
      const [runtime] = discoverGlobalRuntimes();
      const { PIXI } = await openGame(major);
      expect(() => create(PIXI, major < 6 ? { runtime } : { runtimes: [runtime] })).to.throw(/another/);
    });
  });
}

for (const major of [4, 5]) {
  describe(`the one pixi-spine of Pixi ${major}`, () => {
    it('may be kept away from PIXI.spine', async () => {
      const { PIXI, createEngine } = await openGame(major, { minors: ['3.7'] });
      const [runtime] = discoverGlobalRuntimes();
      delete PIXI.spine;
      const engine = createEngine({ runtime });
      expect(await colorInGame(PIXI, engine, read(engine, '3.7'))).to.equal('red');
      expect(() => createEngine({ runtime: runtime.module })).to.throw('pixiSpineLegacy');
    });

    it("reads the other minor's exports only when pinned, and says so", async () => {
      const { createEngine } = await openGame(major);
      expect(() => read(createEngine(), '3.7')).to.throw(/3\.7.*runtimes are for 3\.8/);
      const warnings = [];
      const engine = createEngine({ pin: { 3.7: '3.8' }, warn: (message) => warnings.push(message) });
      expect(engine.spine.describe(read(engine, '3.7', { bones: { arm: {} } })).bones).to.include('arm');
      expect(warnings.join()).to.match(/^rig is a Spine 3\.7.* because of a pin/);
    });
  });
}

it('gives the points of Pixi 4 the copyFrom of later majors', async () => {
  const { PIXI, createEngine } = await openGame(4);
  createEngine();
  for (const point of [new PIXI.Point(), new PIXI.Container().position]) {
    expect(point.copyFrom({ x: 3, y: 4 })).to.equal(point);
    expect([point.x, point.y]).to.eql([3, 4]);
  }
});

for (const major of [6, 7]) {
  describe(`the runtimes of Pixi ${major}`, () => {
    let game, runtimes;
    before(async () => {
      game = await openGame(major, { minors: ['3.7', '3.8', '4.1'] });
      runtimes = Object.fromEntries(discoverGlobalRuntimes().map((runtime) => [runtime.minor, runtime]));
    });

    it("are the page's by default, and only those given otherwise", () => {
      expect(minorsOf(game.createEngine())).to.eql(['3.7', '3.8', '4.1']);
      expect(minorsOf(game.createEngine({ runtimes: [runtimes['3.8']] }))).to.eql(['3.8']);
      expect(() => game.createEngine({ runtimes: [] })).to.throw('no Spine runtime');
    });

    it('load lazily, only when an export needs them, and again after a failure', async () => {
      let loads = 0;
      const load = async () => (++loads > 1 ? runtimes['4.1'] : Promise.reject(new Error('offline')));
      const engine = game.createEngine({ runtimes: [runtimes['3.8'], { minor: '4.1', load }] });
      expect(engine.spine.prepare(['3.8'])).to.equal(undefined);
      await engine.spine.prepare(['4.1']);
      expect(() => read(engine, '4.1')).to.throw('offline');
      await engine.spine.prepare(['4.1']);
      expect(await colorInGame(game.PIXI, engine, read(engine, '4.1'))).to.equal('red');
      expect(loads).to.equal(2);
    });

    it('are refused when doubled, unlisted or not runtimes at all', () => {
      const given =
        (...list) =>
        () =>
          game.createEngine({ runtimes: list });
      expect(given(runtimes['3.8'], runtimes['3.8'])).to.throw('two for 3.8');
      expect(given({ minor: '3.6', load() {} })).to.throw(/cannot use a Spine 3\.6 .* It takes 3\.7/);
      expect(given(game.PIXI.spine38)).to.throw('pixiSpineModular');
    });

    it(major === 6 ? 'may not be bound already' : 'may be bound already', async () => {
      const [bound] = runtimeAdapters([runtimes['3.8']], { PIXI: game.PIXI });
      for (const adapter of [bound, lazyRuntime(bound.info, () => bound)]) {
        const create = () => game.createEngine({ runtimes: [adapter] });
        if (major === 6) {
          expect(create).to.throw('binds its runtimes itself');
        } else {
          const engine = create();
          await engine.spine.prepare(['3.8']);
          expect(await colorInGame(game.PIXI, engine, read(engine, '3.8'))).to.equal('red');
        }
      }
    });

    it('come with particles from the option, where PIXI has none', () => {
      const { particles } = game.PIXI;
      delete game.PIXI.particles;
      expect(game.createEngine().particles).to.equal(undefined);
      expect(game.createEngine({ particles }).particles).to.respondTo('createEmitter');
    });
  });
}

it('takes the first of a runtime that a Pixi 6 page loaded twice, and says so', async () => {
  const { PIXI, createEngine } = await openGame(6, { minors: ['3.8'] });
  const first = PIXI.spine38;
  delete PIXI.spine38;
  await loadScript('spine-p6/node_modules/@pixi-spine/runtime-3.8/dist/runtime-3.8.js');
  [window.SpineRuntime_38, PIXI.spine38] = [PIXI.spine38, first];
  const warnings = [];
  const engine = createEngine({ warn: (message) => warnings.push(message) });
  delete window.SpineRuntime_38;
  expect(read(engine, '3.8')).to.be.instanceOf(first.SkeletonData);
  expect(warnings).to.eql(['The page loaded the Spine 3.8 runtime twice. The engine uses the first.']);
});

describe('Pixi 7', () => {
  let game;
  before(async () => (game = await openGame(7, { minors: ['4.0', '4.1', '4.3'] })));

  it('passes over runtime-4.0, warns if given it, and reads 4.0 with 4.1', async () => {
    const warnings = [];
    const warn = (message) => warnings.push(message);
    expect(minorsOf(game.createEngine({ warn }))).to.eql(['4.1', '4.3']);
    expect(warnings).to.eql([]);
    const engine = game.createEngine({ runtimes: discoverGlobalRuntimes(), warn });
    expect(engine.spine.runtimeOf(read(engine, '4.0')).minor).to.equal('4.1');
    expect(warnings.join('\n')).to.match(/^@pixi-spine\/runtime-4\.0 is left out.*\n.*pre-pass 4\.0->4\.1/);
  });

  it('must be 7.2 or later', () => {
    expect(() => createPixi7Engine({ ...game.PIXI, VERSION: '7.1.4' })).to.throw('7.2 or later');
    expect(createPixi7Engine({ ...game.PIXI, VERSION: '7.2.0' }).pixi).to.equal(7);
  });
});
