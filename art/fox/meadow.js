// The two layers of scenery behind the mascot. Each tiles across.
import { CORAL, CREAM, GOLD, GRASS, LEAF, PINE, WHITE } from '../drawing/colors.js';
import {
  at,
  box,
  circle,
  faded,
  filled,
  line,
  path,
  png,
  scaled,
  shaded,
  times,
  turned,
} from '../drawing/svg.js';

const cloud = (x, y, size) =>
  faded(
    0.85,
    at(x, y, scaled(size, filled(WHITE, box(0, 12, 130, 32, 16), circle(-22, -2, 24), circle(18, -8, 30)))),
  );

const pine = (x, y, size) =>
  at(x, y, scaled(size, shaded(path('M0-96L22-56H13L32-20H20L38 8H-38L-20-20H-32L-13-56H-22Z'), PINE, 7)));

export const farMeadow = () =>
  png(
    2400,
    960,
    scaled(
      2,
      cloud(130, 90, 1),
      cloud(600, 60, 0.7),
      cloud(760, 150, 0.55),
      cloud(1040, 100, 0.9),
      path(
        'M0 300C120 300 140 240 260 240S420 310 540 310 660 255 800 255 1040 300 1200 300V480H0Z',
        '#a9e3c4',
      ),
      path(
        'M0 335C140 335 200 365 340 365S560 320 700 320 860 355 980 355 1100 335 1200 335V480H0Z',
        '#72cf9b',
      ),
      ...[
        [70, 372, 0.9],
        [128, 384, 0.65],
        [640, 368, 0.7],
        [700, 380, 1],
        [1010, 384, 0.75],
      ].map((place) => pine(...place)),
    ),
  );

const tuft = (x, y) => at(x, y, line('M0 0L-5-9M0 0V-13M0 0L5-9', LEAF[0], 3));
const flower = (x, y, color) =>
  at(x, y, ...times(5, (petal) => turned(petal * 72, circle(0, -4, 3.2, color))), circle(0, 0, 2.4, GOLD[1]));

export const nearMeadow = () =>
  png(
    1200,
    192,
    scaled(
      2,
      box(300, 48, 600, 96, 0, GRASS[0]),
      box(300, 3, 600, 6, 0, GRASS[1]),
      ...[
        [40, 36],
        [150, 84],
        [260, 28],
        [370, 80],
        [470, 44],
        [560, 86],
      ].map((place) => tuft(...place)),
      flower(95, 66, CREAM[0]),
      flower(215, 52, CORAL[0]),
      flower(420, 22, CREAM[0]),
      flower(520, 68, CREAM[0]),
    ),
  );
