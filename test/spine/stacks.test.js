import { expect } from '@open-wc/testing';
import { pixiMajorsFor } from '../../src/versions/index.js';
import { draw, paint, sceneOf } from '../contract/scenes.js';
import { MAJORS, MINORS_OF, createEngine } from '../support/engines.js';
import { RIG, region, sourceOf } from '../support/fixtures.js';
import { skelBytes } from '../support/loading.js';
import { pixelAt } from '../support/pixels.js';

const bare = (skeleton) => ({ name: 'rig.skel', skeleton, atlasText: '', textures: {} });

/** What an engine warns of while it draws a description twice. */
async function warningsFrom(major, description, { forceCanvas = false } = {}) {
  const warnings = [];
  const engine = await createEngine(major, { warn: (message) => warnings.push(message) });
  const renderer = await engine.surface.createRenderer({ forceCanvas });
  const rig = engine.spine.createRig(engine.spine.readSkeleton(sourceOf(engine, description)));
  const scene = sceneOf(engine, rig.view);
  for (const seconds of [0, 0.1]) {
    rig.advance(seconds);
    draw(renderer, scene);
  }
  // In this order, as after a lost context.
  renderer.destroy();
  rig.destroy();
  return warnings;
}

describe("the stacks' runtimes", () => {
  for (const major of MAJORS) {
    it(`read names in any script from a .skel that lies inside a larger buffer, on Pixi ${major}`, async () => {
      const names = ['tête', '머리', 'あたま', '𠮷🙂'];
      const minors = MINORS_OF[major].filter((minor) =>
        pixiMajorsFor(minor, { binary: true }).includes(major),
      );
      const { spine } = await createEngine(major, { minors });
      for (const minor of minors) {
        const bytes = Uint8Array.of(7, 7, ...skelBytes(names, `${minor}.10`)).subarray(2);
        const { slots } = spine.describe(spine.readSkeleton(bare(bytes)));
        expect(
          slots.map(({ name }) => name),
          minor,
        ).to.eql(names);
      }
    });
  }

  for (const [major, minor] of [
    [6, '4.1'],
    [7, '4.3'],
    [8, '4.2'],
  ]) {
    it(`take an atlas at its word that a given texture is premultiplied, on Pixi ${major}`, async () => {
      const engine = await createEngine(major, { minors: [minor] });
      const source = sourceOf(engine, { slots: { veil: region('red', 40) } }, { minor });
      source.atlasText = source.atlasText.replace(/size:.*/, '$&\npma: true');
      source.textures['palette.png'] = engine.display.createTexture(
        paint(256, 32, [['#80000080', 0, 0, 256, 32]]),
      );
      const rig = engine.spine.createRig(engine.spine.readSkeleton(source));
      const renderer = await engine.surface.createRenderer();
      const [red, , , alpha] = pixelAt(draw(renderer, sceneOf(engine, rig.view)), 5, 5);
      expect(red).to.be.above(250);
      expect(alpha).to.be.closeTo(128, 2);
      rig.destroy();
      renderer.destroy();
    });
  }

  it('parse a source once for all the engines of a Pixi, pre-passes or not', async () => {
    const engines = await Promise.all(
      [0, 1].map(() => createEngine(8, { minors: ['4.0'], quietPrePasses: true })),
    );
    const source = sourceOf(engines[0], RIG, { minor: '4.0' });
    expect(engines[0].spine.readSkeleton(source)).to.equal(engines[1].spine.readSkeleton(source));
  });

  it('warn once of a pre-pass, and ask for a lazy runtime to be prepared first', async () => {
    const warnings = [];
    const engine = await createEngine(8, { minors: [], warn: (message) => warnings.push(message) });
    const source = sourceOf(engine, RIG, { minor: '4.0' });
    expect(() => engine.spine.readSkeleton(source)).to.throw(/4\.2 runtime.*prepare/);
    await engine.spine.prepare(['4.0']);
    expect(engine.spine.prepare(['4.1', '4.2', '3.8', undefined])).to.equal(undefined);
    engine.spine.readSkeleton(source);
    engine.spine.readSkeleton(source);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.contain('4.0->4.1 and 4.1->4.2');
  });

  it("warn once of a tint that Pixi 8's Canvas 2D leaves out", async () => {
    const tinted = { slots: { body: { color: 'ff8080', attachment: region('white', 10) } } };
    const warnings = await warningsFrom(8, tinted, { forceCanvas: true });
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.match(/tint.*Canvas 2D/);
    expect([
      ...(await warningsFrom(8, tinted)),
      ...(await warningsFrom(8, RIG, { forceCanvas: true })),
    ]).to.eql([]);
  });

  it('warn once of a dark colour that pixi-spine leaves out', async () => {
    const dark = (color) => ({ slots: { body: { dark: color, attachment: region('black', 10) } } });
    const warnings = await warningsFrom(6, dark('ff0000'));
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.contain('dark colour');
    expect(await warningsFrom(6, dark('000000'))).to.eql([]);
  });

  it('leave no global behind', () => {
    expect(['PIXI', 'pixi_spine', 'spine', 'require'].filter((name) => name in window)).to.eql([]);
  });
});
