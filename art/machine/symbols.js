import { CORAL, GOLD, LEAF, SKY, VIOLET, WHITE } from '../drawing/colors.js';
import { lettering } from '../drawing/lettering.js';
import { at, box, circle, faded, line, path, shaded, sparkle, star, turned } from '../drawing/svg.js';

const shine = (d) => faded(0.7, line(d, WHITE, 5));
const leaf = shaded(path('M0 0Q12-18 34-8Q22 12 0 0Z'), LEAF, 4);
const berry = (x, y, radius, colors) => at(x, y, shaded(circle(0, 0, radius), colors, radius / 4));
const cherry = (x, y) => berry(x, y, 24, CORAL) + at(x, y, shine('M-14-4Q-12-12-5-14'));

// prettier-ignore
const GRAPES = [[0, 34], [-14, 12], [14, 12], [-27, -12], [27, -12], [0, -12]];

/** Each about 100 across, by skin name. */
export const SYMBOLS = {
  star: at(0, 4, shaded(star(5, 60, 29), GOLD, 7), shine('M-8-20L-2-33')),
  cherry:
    line('M-24 6Q-16-28 8-42Q10-12 24 10', LEAF[1], 6) + at(8, -41, leaf) + cherry(-24, 20) + cherry(24, 25),
  grapes:
    line('M0-24Q-2-38-10-44', LEAF[1], 6) +
    at(0, -36, leaf) +
    GRAPES.map(([x, y]) => berry(x, y, 16.5, VIOLET) + faded(0.6, circle(x - 6, y - 6, 3, WHITE))).join(''),
  bell: turned(
    -10,
    circle(0, -42, 8, GOLD[1]),
    berry(0, 37, 12, CORAL),
    shaded(path('M-38 24C-28 8-38-40 0-40C38-40 28 8 38 24Z'), GOLD, 7),
    shaded(box(0, 27, 90, 16, 8), GOLD, 5),
    shine('M-19-8Q-18-24-8-28'),
  ),
  gem:
    shaded(
      path('M-24-36H24Q28-36 30-33L47-12Q49-9 47-6L3 45Q0 48-3 45L-47-6Q-49-9-47-12L-30-33Q-28-36-24-36Z'),
      SKY,
      0,
      path('M20-9H52L0 50Z', SKY[1]),
      faded(0.35, path('M-52-9L-28-40L-20-9L0-38L20-9L28-40L52-9Z', WHITE), path('M-52-9H-20L0 50Z', WHITE)),
    ) + at(30, -32, sparkle(17, GOLD[0])),
  seven: turned(6, at(0, 2, lettering('7', 74, CORAL)), shine('M-20-38H0')),
};
