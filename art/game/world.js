import {
  BARK,
  CORAL,
  CREAM,
  GOLD,
  GRASS,
  INK,
  LEAF,
  PINE,
  SKY,
  STONE,
  VIOLET,
  WHITE,
} from '../drawing/colors.js';
import {
  at,
  box,
  circle,
  ellipse,
  faded,
  fadeOut,
  line,
  path,
  png,
  scaled,
  shaded,
  sheet,
  sparkle,
  star,
  times,
  turned,
} from '../drawing/svg.js';

const shadow = (radius) => faded(0.18, ellipse(0, 0, radius, radius * 0.3, INK));
const trunk = shaded(path('M-13-80H13L16-4Q16 5 0 5Q-16 5-16-4Z'), BARK, 8);
const puffs = (colors, ...balls) => shaded(balls.map((ball) => circle(...ball)).join(''), colors, 12);
const fruit = (...places) => places.map(([x, y]) => at(x, y, shaded(circle(0, 0, 7), CORAL, 2))).join('');
const bough = (y, size) =>
  at(0, y, scaled(size, shaded(path('M-6-84Q0-91 6-84L70-8Q76 2 62 6Q0 22-62 6Q-76 2-70-8Z'), PINE, 11)));

const blossom = (color) =>
  times(5, (petal) => turned(petal * 72, circle(0, -7, 5.5, color))).join('') + circle(0, 0, 4.5, GOLD[0]);
const flower = (x, y, color) =>
  at(x, y, line('M0 0Q-3-12 0-24M0-3L8-11', LEAF[1], 3), at(0, -28, blossom(color)));

const mushroom = [
  shadow(24),
  shaded(box(0, -13, 18, 32, 8), CREAM, 4),
  shaded(
    path('M-29-28C-28-62 28-62 29-28Q29-20 0-20Q-29-20-29-28Z'),
    CORAL,
    5,
    circle(-13, -38, 5, WHITE),
    circle(5, -47, 4, WHITE),
    circle(15, -33, 4, WHITE),
  ),
].join('');

/** Tree, pine, bush, rock, flowers, mushrooms. */
export function scenery() {
  const cells = [
    shadow(68) +
      trunk +
      puffs(LEAF, [0, -160, 56], [-48, -116, 46], [48, -116, 46], [0, -102, 46]) +
      fruit([-44, -124], [10, -172], [36, -112], [-8, -104]),
    shadow(60) + trunk + bough(-46, 1.05) + bough(-96, 0.85) + bough(-146, 0.65),
    shadow(62) +
      puffs(LEAF, [0, -40, 36], [-34, -21, 27], [34, -21, 27], [0, -18, 26]) +
      fruit([-28, -28], [4, -50], [26, -22]),
    shadow(56) +
      shaded(
        path('M-48-4L-38-40Q-36-46-29-49L2-60Q9-62 15-57L40-36Q44-33 45-27L49-5Q50 8 0 8Q-51 8-48-4Z'),
        STONE,
        12,
      ) +
      faded(0.5, line('M-28-36L-4-46', WHITE, 5)),
    flower(2, -10, CORAL[0]) + flower(-24, 0, WHITE) + flower(25, 6, VIOLET[0]),
    at(-12, -2, mushroom) + at(26, 7, scaled(0.6, mushroom)),
  ];
  return sheet(256, [128, 230], [cells]);
}

/** A tile whose details keep clear of its edges, so that it repeats without a seam. */
export function ground() {
  const size = 512;
  // Steps of irrational length spread points evenly, with no visible pattern.
  const scatter = (count, first, margin, drawing) =>
    times(count, (index) => {
      const along = (step) => margin + (((first + index) * step) % 1) * (size - 2 * margin);
      return at(along(0.754877), along(0.56984), drawing);
    });
  return png(
    size,
    size,
    box(size / 2, size / 2, size, size, 0, GRASS[0]),
    ...scatter(6, 1, 60, faded(0.6, box(0, 0, 104, 30, 15, GRASS[1]), box(18, 20, 64, 26, 13, GRASS[1]))),
    ...scatter(22, 7, 12, faded(0.45, line('M-4 4L-8-3M0 4V-6M4 4L8-3', LEAF[0], 2.5))),
    ...scatter(7, 29, 12, scaled(0.36, blossom(CREAM[0]))),
  );
}

/** Cells 0 to 3 fly, and 4 to 7 burst. */
export function projectile() {
  const glow = fadeOut(circle(0, 0, 30), WHITE, [1, 0.6, 0]);
  const fly = times(4, (frame) => glow + turned(frame * 18, shaded(star(5, 22, 11), GOLD, 3)));
  const burst = times(4, (frame) => {
    const sparks = times(6, (index) =>
      turned(index * 60, at(0, -11 - frame * 5, sparkle(11 - frame * 2, index % 2 ? WHITE : GOLD[0]))),
    );
    return faded(1 - frame * 0.3, glow) + sparks.join('');
  });
  return sheet(64, [32, 32], [[...fly, ...burst]]);
}

/** A gem with a glint that crosses it in cells 1 to 3. */
export function gem() {
  const outline = 'M-12-19H12L23-6L0 22L-23-6Z';
  const facets = faded(0.5, line('M-21-6H21M-11-18L-8-6L0 20L8-6L11-18', WHITE, 2));
  const cells = [0, 7, 12, 6].map(
    (glint) =>
      line(outline, INK, 5) + shaded(path(outline), SKY, 5, facets) + at(12, -15, sparkle(glint, WHITE)),
  );
  return sheet(64, [32, 32], [cells]);
}

export const spark = () => png(32, 32, at(16, 16, sparkle(15, WHITE)));
