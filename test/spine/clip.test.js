import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { ClipRegion, CutTriangles } from '../../src/spine/geometry/clip.js';

/** One triangle that covers every outline here. */
const COVER = {
  positions: [-999, -999, 999, -999, 0, 999],
  offset: 0,
  uvs: [0, 0, 1, 0, 0, 1],
  indices: [0, 1, 2],
};

function trianglePath({ positions, indices }, first) {
  const path = new Path2D();
  for (const index of indices.slice(first, first + 3))
    path.lineTo(positions[index * 2], positions[index * 2 + 1]);
  return path;
}

describe('a clip of any outline', () => {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  // Few values, so that corners often coincide or line up. Thirds are never exact.
  const coordinate = fc.integer({ min: -6, max: 6 }).map((step) => (step * 25) / 3);
  const outlines = fc.array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 8 });
  const points = Array.from({ length: 100 }, (_, at) => [
    (at % 10) * 10.3719 - 47.1234,
    Math.floor(at / 10) * 9.8317 - 44.3579,
  ]);

  it('covers once each point that a canvas finds inside it, and no other', () => {
    const property = fc.property(outlines, (corners) => {
      const outline = new Path2D();
      for (const corner of corners) outline.lineTo(...corner);
      const cut = new CutTriangles();
      new ClipRegion(corners.flat(), false).cut(COVER, cut);
      const triangles = Array.from({ length: cut.indexCount / 3 }, (_, at) => trianglePath(cut, at * 3));
      for (const point of points) {
        const covers = triangles.filter((triangle) => context.isPointInPath(triangle, ...point)).length;
        expect(covers, `${point}`).to.equal(Number(context.isPointInPath(outline, ...point, 'evenodd')));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
