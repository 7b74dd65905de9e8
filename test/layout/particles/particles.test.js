import { expect } from '@open-wc/testing';
import { SpineLayoutCore } from '../../../src/core.ts';
import { compilePath } from '../../../src/renderers/shared/particles/path.ts';
import { corpusFiles, describeCorpus } from '../../support/corpus.js';
import { createEngine, MAJORS } from '../../support/engines.js';
import { paletteCanvas, sourcesOf } from '../../support/fixtures.js';
import { colorAt, drawnBox, pixelsOf } from '../../support/pixels.js';

const SIZE = 100;

/** One particle every tenth of a second, each moving right at 20 a second for 2 seconds. */
const OLD = { lifetime: { min: 2, max: 2 }, frequency: 0.1, speed: { start: 20, end: 20 } };
const newer = (...behaviors) => ({ lifetime: { min: 2, max: 2 }, frequency: 0.1, behaviors });
const NEW = newer({ type: 'moveSpeedStatic', config: { min: 20, max: 20 } });

const entry = (config = OLD, more = {}) => ({ textures: ['white'], config, ...more });
const EMITTING = { slots: { particles_dust: {} } };
const firing = (...names) => ({
  ...EMITTING,
  animations: Object.fromEntries(names.map((name) => [name, { events: [[0, name]] }])),
});

for (const major of MAJORS) {
  describe(`particles on Pixi ${major}`, () => {
    let engine, renderer, layout, problems;

    before(async () => {
      engine = await createEngine(major);
      await engine.load('particles');
      renderer = await engine.surface.createRenderer();
      renderer.resize(SIZE, SIZE);
      const palette = engine.display.createTexture(paletteCanvas());
      for (const [alias, cell] of Object.entries({ red: 0, green: 1, white: 6 })) {
        const area = { x: cell * 32 + 12, y: 12, width: 8, height: 8 };
        engine.assets.set(alias, engine.display.cutTexture(palette, { area }));
      }
    });
    after(() => renderer.destroy());
    afterEach(() => layout?.destroy());

    async function build(settings, descriptions = { root: EMITTING }) {
      layout?.destroy();
      problems = [];
      layout = new SpineLayoutCore({ engine, delegate: {}, onProblem: (problem) => problems.push(problem) });
      layout.particleSettings = settings;
      await layout.createInstancesFromDataArray(sourcesOf(engine, descriptions));
      layout.position.set(SIZE / 2, SIZE / 2);
    }
    const play = (config, more) => build({ root: { dust: entry(config, { autoplay: true, ...more }) } });

    function step(seconds) {
      for (let left = Math.round(seconds * 20); left > 0; left--) layout.advance(0.05);
    }
    function picture() {
      renderer.render([{ root: layout, x: 0, y: 0, width: SIZE, height: SIZE }]);
      return pixelsOf(renderer.canvas);
    }
    const alive = (id = 'root') => layout.driver.rigs().get(id).attached('particles_dust').children.length;

    for (const [format, config] of Object.entries({ 'pixi-particles 4': OLD, 'emitter 5': NEW })) {
      it(`draws a ${format} config from its slot's bone, on stage time`, async () => {
        const root = { bones: { up: { y: 20 } }, slots: { particles_dust: 'up' } };
        await build({ root: { dust: entry(config, { autoplay: true }) } }, { root });
        step(1);
        const { x, y, width, height } = drawnBox(picture());
        expect([y, height]).to.deep.equal([26, 8]);
        expect(x).to.be.within(45, 49);
        expect(x + width).to.be.closeTo(74, 1);
        expect(problems).to.deep.equal([]);
      });
    }

    it('tints, and blends by addition', async () => {
      const tinted = (color) => entry({ ...OLD, color: { start: color, end: color }, blendMode: 'add' });
      const root = { slots: { particles_a: {}, particles_b: {} } };
      await build({ root: { a: tinted('#ff0000'), b: tinted('#00ff00') } }, { root });
      for (const key of ['a', 'b']) layout.particles.emitOnce(key);
      step(0.05);
      expect(colorAt(picture(), 51, 50)).to.equal('yellow');
    });

    it('waits to be played, and moves until its last particle has died', async () => {
      await build({ root: { dust: entry({ ...OLD, emit: true, autoUpdate: true }) } });
      step(0.5);
      expect([alive(), layout.driver.stepper.moving]).to.deep.equal([0, false]);
      layout.particles.play('dust');
      step(0.5);
      layout.particles.stop('dust');
      expect([layout.particles.isPlaying('dust'), layout.driver.stepper.moving]).to.deep.equal([false, true]);
      step(2.1);
      expect([alive(), layout.driver.stepper.moving]).to.deep.equal([0, false]);
    });

    it('emits nothing while motion is reduced', async () => {
      await play(OLD);
      layout.driver.registry.reducedMotion = true;
      step(0.5);
      expect([alive(), layout.driver.stepper.moving]).to.deep.equal([0, false]);
      layout.particles.stop('dust');
      layout.particles.emitOnce('dust');
      expect(alive()).to.equal(0);
    });

    it("runs at its spine's time scale", async () => {
      await play(OLD);
      layout.speed = 0.5;
      step(2);
      const { x, width } = drawnBox(picture());
      expect(x + width).to.be.closeTo(74, 1);
    });

    it('emits once: for its lifetime, else one wave, and not at all while it runs', async () => {
      await build({ root: { dust: entry({ ...OLD, emitterLifetime: 0.45 }) } });
      layout.particles.emitOnce('dust');
      step(1);
      expect([alive(), layout.particles.isPlaying('dust')]).to.deep.equal([4, false]);

      await build({ root: { dust: entry({ ...NEW, particlesPerWave: 3 }) } });
      layout.particles.emitOnce('dust');
      step(1);
      expect(alive()).to.equal(3);
      layout.particles.play('dust');
      layout.particles.emitOnce('dust');
      expect([alive(), layout.particles.isPlaying('dust')]).to.deep.equal([3, true]);
    });

    it("obeys events on the firing spine's emitter, or on all where it has none", async () => {
      const [start, stop] = ['particles_dust_start', 'particles_dust_stop'];
      const root = { ...firing(start), slots: { spine_cell_1: {}, spine_cell_2: {} } };
      await build({ cell: { dust: entry() } }, { root, cell: firing(stop) });
      const heard = [];
      layout.animations.onSound((sound) => heard.push(sound));
      const playing = () => ['cell_1', 'cell_2'].map((id) => layout.particles.isPlaying('dust', id));
      layout.animations.play('root', start);
      step(0.1);
      expect(playing()).to.deep.equal([true, true]);
      layout.animations.play('cell_2', stop);
      step(0.1);
      expect(playing()).to.deep.equal([true, false]);
      expect(heard).to.deep.equal([]);
    });

    it("names emitters apart, and merges an instance's entry over its source's", async () => {
      const root = { slots: { particles_dust: {}, spine_fx: {}, spine_cell_1: {}, spine_cell_2: {} } };
      const dust = { dust: entry() };
      const settings = { root: dust, fx: dust, cell: dust, cell_2: { dust: { autoplay: true } } };
      await build(settings, { root, fx: EMITTING, cell: EMITTING });
      const names = layout.particles.getAll();
      expect(names).to.have.members(['dust', 'fx_dust', 'cell_1_dust', 'cell_2_dust']);
      expect(names.slice(1).filter((name) => layout.particles.isPlaying(name))).to.deep.equal([
        'cell_2_dust',
      ]);
      expect(layout.particles.getBySpine().get('cell_1')).to.deep.equal(['dust']);
    });

    it('keeps emitting through a new config, and keeps the old one when the new is wrong', async () => {
      await play(OLD);
      layout.particles.setConfig('dust', { ...OLD, color: { start: '00ffff', end: '00ffff' } });
      layout.particles.setConfig('dust', { frequency: 1 });
      step(0.5);
      expect(colorAt(picture(), 55, 50)).to.equal('cyan');
      expect(problems.map(({ code }) => code)).to.deep.equal(['bad-settings']);
    });

    it("finds a config's textures by alias, by file name, or else takes the listed ones", async () => {
      engine.assets.set('sheet', { textures: { 'a.png': engine.assets.get('green') } });
      const cases = { red: 'red', 'images/a.webp': 'green', 'editor.png': 'white' };
      for (const [texture, color] of Object.entries(cases)) {
        await play(newer({ type: 'textureSingle', config: { texture } }), { textures: ['white', 'sheet'] });
        step(0.1);
        expect(colorAt(picture(), 50, 50), texture).to.equal(color);
      }
    });

    it('runs curves that are constant or end early, and a path', async () => {
      const list = (...pairs) => ({ list: pairs.map(([time, value]) => ({ time, value })) });
      await play(
        newer(
          { type: 'alpha', config: { alpha: list([0, 1], [1, 1]) } },
          { type: 'scale', config: { scale: list([0, 2], [0.1, 1]) } },
          { type: 'movePath', config: { path: '-x', speed: list([0, 20]) } },
        ),
      );
      step(1);
      expect(colorAt(picture(), 70, 30)).to.equal('white');
      expect(problems).to.deep.equal([]);
    });

    if (major === 8) describeMistakes();

    function describeMistakes() {
      const MISTAKES = [
        [entry({ frequency: 1 }), 'config.lifetime is missing'],
        [entry({ ...OLD, frequency: '0.1' }), 'config.frequency is "0.1"'],
        [entry({ ...OLD, frequency: 1e-12 }), 'config.frequency is 1e-12'],
        [entry({ ...OLD, color: { start: 'red', end: 'ffffff' } }), 'config.color.start is "red"'],
        [entry({ ...OLD, spawnType: 'rect' }), 'config.spawnRect is missing'],
        [entry({ ...OLD, blendMode: 'additive' }), 'config.blendMode is "additive"'],
        [entry(OLD, { autoPlay: true }), '"autoPlay" should be spelt "autoplay"'],
        [entry(newer({ type: 'constructor' })), 'no behavior "constructor"'],
        [entry(newer({ type: 'scaleStatic', config: { min: 1 } })), 'behaviors[0].config.max is missing'],
        [{ config: OLD }, 'no "textures"'],
        [null, 'it is null'],
      ];
      for (const [bad, cause] of MISTAKES) {
        it(`reports once that ${cause}, and builds the other emitters`, async () => {
          const root = { slots: { particles_dust: {}, spine_cell_1: {}, spine_cell_2: {} } };
          await build({ root: { dust: entry() }, cell: { dust: bad } }, { root, cell: EMITTING });
          expect(problems.map(({ code }) => code)).to.deep.equal(['bad-settings']);
          expect(problems[0].message).to.include('particles.json: "cell" > "dust"').and.include(cause);
          expect(layout.particles.getAll()).to.deep.equal(['dust']);
        });
      }

      it('warns of a missing texture, and skips the emitter only when none is left', async () => {
        await play(OLD, { textures: ['gone', 'red'] });
        expect(problems.map(({ message }) => message).join()).to.include('no texture "gone"');
        expect(layout.particles.getAll()).to.deep.equal(['dust']);
        await play(OLD, { textures: ['gone'] });
        expect([problems.length, layout.particles.getAll()]).to.deep.equal([1, []]);
      });

      it('points out a misspelt spine or key, but not an entry for a spine that is not built', async () => {
        await build({ Root: { dust: entry() }, root: { dusk: entry() }, popup: { stars: entry() } });
        const messages = problems.map(({ message }) => message);
        expect(messages).to.have.length(2);
        expect(messages.join()).to.include('no spine "Root"').and.include('no slot "particles_dusk"');
      });

      it('warns once on an engine without particles, and ignores every call', async () => {
        const able = engine;
        engine = { ...able, particles: undefined };
        const root = { slots: { particles_a: {}, particles_b: {} } };
        await build({ a: entry(), b: entry() }, { root }).finally(() => (engine = able));
        layout.particles.play('a');
        expect(problems.map(({ code }) => code)).to.deep.equal(['no-particles']);
        expect(layout.particles.isPlaying('a')).to.equal(false);
      });
    }

    describeCorpus('real configs', () => {
      const json = async (path) => (await fetch(`/corpus/${path}`)).json();
      const image = async (path) =>
        engine.display.createTexture(await createImageBitmap(await (await fetch(`/corpus/${path}`)).blob()));

      async function sheet(path) {
        const { frames } = await json(path);
        const page = await image(path.replace(/json$/, 'png'));
        const cut = ({ x, y, w, h }) =>
          engine.display.cutTexture(page, { area: { x, y, width: w, height: h } });
        const textures = Object.entries(frames).map(([name, { frame }]) => [name, cut(frame)]);
        return { textures: Object.fromEntries(textures) };
      }

      for (const index of corpusFiles.filter((path) => /^particles\/.*_index\.json$/.test(path))) {
        const folder = index.replace('_index.json', '');
        it(`emits with every config in ${folder}`, async () => {
          for (const [file, { art }] of Object.entries(await json(index))) {
            const textures = [art.spritesheet ?? art].flat().map((path) => folder + path);
            for (const path of textures.filter((path) => !engine.assets.has(path))) {
              engine.assets.set(path, await (art.spritesheet ? sheet : image)(path));
            }
            await play(await json(folder + file), { textures });
            layout.scale.set(0.08);
            step(0.25);
            expect(problems, file).to.deep.equal([]);
            const { data } = picture();
            expect(data.some(Boolean), file).to.equal(true);
          }
        });
      }
    });
  });
}

describe('a particle path', () => {
  it('computes as JavaScript would', () => {
    const formulas = {
      'sin(x/10)*20': Math.sin(0.3) * 20,
      '10 - x - 2 / 4 / 2': 6.75,
      '-x * (1 + .5) + 2 ** x': 3.5,
      'Math.max(1, pow(x, 2), PI)': 9,
    };
    for (const [source, value] of Object.entries(formulas))
      expect(compilePath(source)(3), source).to.equal(value);
  });

  it('names where it goes wrong, and reaches nothing but Math', () => {
    expect(() => compilePath('sin(x')).to.throw('at its end');
    expect(() => compilePath('2 x')).to.throw('at "x"');
    expect(() => compilePath('constructor(1)')).to.throw('at "constructor"');
  });
});
