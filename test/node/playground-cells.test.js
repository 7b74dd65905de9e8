import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { guessCell } from '../../demo/playground/panels/cells.js';

/** The guess for an image whose cells each have a block of art, with this much room around it. */
function guessFor([width, height], [across, down], margin) {
  const isInked = (at, side) => at % side >= margin && at % side < side - margin;
  const hasInk = (line) => (line.width === 1 ? isInked(line.x, across) : isInked(line.y, down));
  return guessCell({ width, height }, hasInk);
}

describe('the playground’s guess at a grid', () => {
  it('goes by the gaps between cells', () => {
    assert.deepEqual(guessFor([192, 160], [48, 80], 3), [48, 80]);
    assert.deepEqual(guessFor([40, 200], [40, 50], 3), [40, 50]);
  });

  it('takes squares where the art has no gaps', () => {
    assert.deepEqual(guessFor([64, 112], [16, 16], 0), [16, 16]);
    assert.deepEqual(guessFor([300, 50], [50, 50], 0), [50, 50]);
  });

  it('makes none for a single picture', () => {
    assert.equal(guessFor([128, 128], [128, 128], 10), undefined);
    assert.equal(guessFor([101, 67], [101, 67], 0), undefined);
  });
});
