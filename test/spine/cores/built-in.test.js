import { expect } from '@open-wc/testing';
import { loadExport } from '../../../src/loading/load-export.js';
import { draw, paint, sceneOf } from '../../ports/scenes.js';
import { STACKS, MINORS, createEngine } from '../../support/engines.js';
import { RIG, region, rigUrl, sourceOf } from '../../support/fixtures.js';
import { skelBytes } from '../../support/loading.js';
import { pixelAt } from '../../support/pixels.js';

const bare = (skeleton) => ({ name: 'rig.skel', skeleton, atlasText: '', textures: {} });

describe('the built-in runtimes', () => {
  it('read names in any script from a .skel that lies inside a larger buffer', async () => {
    const names = ['tête', '머리', 'あたま', '𠮷🙂'];
    const minors = MINORS.slice(1);
    const { spine } = await createEngine(8, { minors });
    for (const minor of minors) {
      const bytes = Uint8Array.of(7, 7, ...skelBytes(names, `${minor}.10`)).subarray(2);
      const { slots } = spine.describe(spine.readSkeleton(bare(bytes)));
      expect(
        slots.map(({ name }) => name),
        minor,
      ).to.eql(names);
    }
  });

  for (const major of STACKS) {
    const minor = '4.2';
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

  it('parse an export once for every Pixi, into data that holds no texture', async () => {
    const lease = await loadExport(await rigUrl('4.0'));
    const engines = await Promise.all([4, 8].map((major) => createEngine(major, { minors: ['4.0'] })));
    const rigs = engines.map(({ spine, display }) =>
      spine.createRig(spine.readSkeleton(lease.value.sourceFor(display))),
    );
    const [data, same] = rigs.map(({ view }) => view.skeleton.data);
    expect(data).to.equal(same);
    const reached = new Set([data]);
    for (const value of reached)
      for (const inner of Object.values(value)) if (Object(inner) === inner) reached.add(inner);
    expect(
      [...reached].filter(
        (value) => 'baseTexture' in value || 'source' in value || value instanceof ImageBitmap,
      ),
    ).to.eql([]);
    for (const rig of rigs) rig.destroy();
    lease.release();
  });

  it('read each export with the core of its own version, once that is prepared', async () => {
    const engine = await createEngine(8, { minors: [], warn: expect.fail });
    for (const minor of MINORS) {
      const source = sourceOf(engine, RIG, { minor });
      expect(() => engine.spine.readSkeleton(source)).to.throw(
        'lazy. Await engine.spine.prepare(minors) first',
      );
      await engine.spine.prepare([minor]);
      expect(engine.spine.runtimeOf(engine.spine.readSkeleton(source)).minor).to.equal(minor);
    }
    expect(engine.spine.prepare([...MINORS, undefined])).to.equal(undefined);
  });

  it('leave no global behind', () => {
    expect(['PIXI', 'pixi_spine', 'spine', 'require'].filter((name) => name in window)).to.eql([]);
  });
});
