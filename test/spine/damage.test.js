import { expect } from '@open-wc/testing';
import { MINORS, createEngine } from '../support/engines.js';
import { RIG, sourceOf } from '../support/fixtures.js';
import { skelBytes } from '../support/loading.js';

/** A varint of 2^30. */
const HUGE = [0x80, 0x80, 0x80, 0x80, 0x04];

describe('a damaged export', () => {
  let engine;
  before(async () => (engine = await createEngine(8, { minors: MINORS, warn() {} })));

  function failureOf(skeleton) {
    try {
      engine.spine.readSkeleton({ name: 'rig.skel', skeleton, atlasText: '', textures: {} });
    } catch (error) {
      return error;
    }
    return undefined;
  }

  for (const minor of MINORS) {
    it(`${minor}: a draw order whose slots are out of order does not hang`, () => {
      const source = sourceOf(engine, RIG, { minor });
      const { shuffle } = source.skeleton.animations;
      shuffle.drawOrder[1].offsets.reverse();
      expect(engine.spine.describe(engine.spine.readSkeleton(source)).animations.has('shuffle')).to.equal(
        true,
      );
    });

    if (minor === '3.7') continue;
    const bytes = skelBytes(['a', 'b'], `${minor}.10`);
    const lastSlot = bytes.lastIndexOf('b'.charCodeAt(0));

    it(`${minor}: a .skel is refused wherever it is cut, and for a count that no file could hold`, () => {
      expect(failureOf(bytes)).to.equal(undefined);
      for (let end = 16; end < lastSlot + 16; end++) {
        expect(failureOf(bytes.slice(0, end))?.message, `at ${end}`).to.include('rig.skel is cut off');
      }
      const damaged = Uint8Array.of(...bytes.subarray(0, lastSlot - 1), ...HUGE, ...bytes.subarray(lastSlot));
      expect(failureOf(damaged).cause.message).to.equal('Too large a count.');
    });
  }
});
