// The fox from above. Its parts are placed in three dimensions, so one model gives all eight facings.
import { BLUSH, INK, WHITE } from '../drawing/colors.js';
import { at, circle, ellipse, faded, filled, path, shaded, sheet, times, turned } from '../drawing/svg.js';
import { COATS } from '../fox/parts.js';

const { fur, bib, socks, scarf } = COATS.default;
/** How much a step towards the viewer moves a point down the screen. */
const TILT = 0.26;

/** `facing` is in radians, counter-clockwise from south. `stride` is -1 to 1, and `bob` is in pixels. */
function fox(facing, { stride, bob, wag }) {
  const [sin, cos] = [Math.sin(facing), Math.cos(facing)];
  function part(forward, side, up, drawing, nearer = 0) {
    const depth = forward * cos - side * sin;
    return { depth: depth + nearer, drawing: at(forward * sin + side * cos, depth * TILT - up, drawing) };
  }
  const pair = (make) => [make(-1), make(1)];
  const backToFront = (parts) => parts.toSorted((a, b) => a.depth - b.depth).map(({ drawing }) => drawing);
  const nearSide = (parts, limit) => backToFront(parts.filter(({ depth }) => depth > limit));

  const ear = (side) => {
    const inside = cos > -0.1 ? path('M-5 4Q-5-7 0-12Q5-7 5 4Z', bib[1]) : '';
    const outline = path('M-11 8Q-12-12-2-23Q0-25 2-23Q12-12 11 8Z');
    return turned(side * cos * 18, shaded(outline, fur, 2, ellipse(0, -23, 12, 8, socks[1]), inside));
  };
  const cheeks = nearSide(
    pair((side) => part(14, side * 14, -13, ellipse(0, 0, 19, 12, bib[0]))),
    -5,
  );
  const eye = ellipse(0, 0, 3.4, 4.6, INK) + circle(-1, -1.6, 1.3, WHITE);
  const face = [
    ...nearSide(
      pair((side) => part(16, side * 11, 5, eye)),
      2,
    ),
    ...nearSide(
      pair((side) => part(15, side * 19, -6, faded(0.6, ellipse(0, 0, 4, 2.6, BLUSH)))),
      2,
    ),
  ];
  const head = backToFront([
    ...pair((side) => part(-2, side * 16, 18, ear(side), -20)),
    part(0, 0, 0, shaded(ellipse(0, 0, 29, 24), fur, 3, ...cheeks) + face.join('')),
    part(25, 0, -5, ellipse(0, 0, 10, 6.5, bib[0]), 1),
    part(32, 0, -1, ellipse(0, 0, 3.8, 3, INK), 2),
  ]);

  const tail = [7, 10, 12, 12, 10, 7, 4].map((radius, index) => {
    const puff = filled(index > 3 ? bib[0] : fur[1], circle(0, 0, radius));
    return part(-13 - index * 5, wag * index * 1.3, 17 + bob + index ** 2 * 0.4, puff, cos < -0.1 ? 20 : -8);
  });
  const belly = nearSide([part(11, 0, 3, ellipse(0, 0, 9, 11, bib[0]))], -1);
  const body = backToFront([
    ...tail,
    ...pair((side) =>
      part(
        side * stride * 10,
        side * 8,
        4 + Math.max(0, side * wag) * Math.abs(bob),
        ellipse(0, 0, 7, 6, socks[1]),
        -20,
      ),
    ),
    ...pair((side) => part(side * stride * -9, side * 17, 21 + bob, shaded(circle(0, 0, 5.5), socks, 1))),
    part(0, 0, 22 + bob, shaded(ellipse(0, 0, 16, 18), fur, 3, ...belly)),
    part(0, 0, 34 + bob, shaded(ellipse(0, 0, 18, 8), scarf, 2), 1),
    part(0, 0, 56 + bob * 1.3, head.join(''), 20),
  ]);
  return faded(0.2, ellipse(0, 1, 24, 9, INK)) + body.join('');
}

/** Rows are S SE E NE N NW W SW. Cells 0 to 3 idle, and 4 to 11 walk. */
export function walker() {
  const idle = times(4, (frame) => {
    const phase = (frame * Math.PI) / 2;
    return { stride: 0, bob: Math.sin(phase) * 0.8, wag: Math.cos(phase) * 0.5 };
  });
  const walk = times(8, (frame) => {
    const phase = (frame * Math.PI) / 4;
    return { stride: Math.sin(phase), bob: Math.abs(Math.cos(phase)) * 3.5, wag: Math.cos(phase) };
  });
  const rows = times(8, (row) => [...idle, ...walk].map((pose) => fox((row * Math.PI) / 4, pose)));
  return sheet(128, [64, 113], rows);
}
