import { Atlas, spineExport } from '../drawing/atlas.js';
import { BLUSH, CORAL, INK, LEAF, SKY, VIOLET, WHITE } from '../drawing/colors.js';
import { cycle, eased, sway } from '../drawing/motion.js';
import { circle, ellipse, faded, line, mirrored, path, shaded } from '../drawing/svg.js';
import { shadow } from '../fox/parts.js';
import { boundingBox } from '../spine/index.js';

const OUTLINE = path('M0-80C34-80 54-46 55-22C56-2 34 3 0 3C-34 3-56-2-55-22C-54-46-34-80 0-80Z');
// prettier-ignore
const SHAPE = [[-48, 2], [48, 2], [48, 40], [20, 74], [-20, 74], [-48, 40]];
const BOUNCE = 1.3;

/** A slime with a sprout on its head. The bone `tag` marks a place for its name, and `shape` is what can be hit. */
export function creature() {
  const atlas = new Atlas();
  const body = (name, colors) => ({
    body: atlas.draw(name, shaded(OUTLINE, colors, 8, faded(0.55, line('M-38-42Q-32-60-17-67', WHITE, 6)))),
  });
  const cheeks = mirrored(faded(0.7, ellipse(32, -25, 7, 4.5, BLUSH)));
  const eyes = [-19, 19].map((x) => ellipse(x, -38, 6, 8, INK) + circle(x - 2, -41, 2.3, WHITE)).join('');
  const faces = {
    happy: cheeks + eyes + line('M-7-26Q0-19 7-26', INK, 3),
    blink: cheeks + mirrored(line('M13-37Q19-33 25-37', INK, 3.5)) + line('M-7-26Q0-19 7-26', INK, 3),
    ouch: cheeks + mirrored(line('M25-44L14-38L25-32', INK, 3.5)) + ellipse(0, -22, 6, 7, INK),
  };
  const leaves = shaded(path('M0-11Q4-28 24-24Q20-6 0-11Q-16-8-19-21Q-4-24 0-11Z'), LEAF, 3);
  const expressions = Object.entries(faces).map(([name, drawing]) => [name, atlas.draw(name, drawing)]);

  return spineExport('creature', atlas, {
    bones: { body: {}, sprout: { parent: 'body', y: 77 }, tag: { y: 125 } },
    slots: {
      shadow: atlas.draw('shadow', shadow(128)),
      sprout: atlas.draw('sprout', line('M0 2V-12', LEAF[1], 4) + leaves),
      ...body('violet', VIOLET),
      face: { bone: 'body', attachments: Object.fromEntries(expressions) },
      shape: { bone: 'body', attachment: boundingBox(SHAPE) },
    },
    skins: { berry: body('berry', CORAL), sky: body('sky', SKY) },
    animations: {
      idle: {
        bones: {
          body: { scale: cycle(BOUNCE * 2, (sine) => [1 + 0.05 * sine(0, 2), 1 - 0.07 * sine(0, 2)]) },
          sprout: sway(BOUNCE * 2, 12, { lag: 0.2, cycles: 2 }),
        },
        slots: {
          face: {
            attachment: [
              [0, 'happy'],
              [1.7, 'blink'],
              [1.84, 'happy'],
            ],
          },
        },
      },
      hit: {
        bones: {
          body: {
            scale: eased(
              [0, 1],
              [0.07, 1.35, 0.6],
              [0.22, 0.82, 1.25],
              [0.36, 1.12, 0.88],
              [0.48, 0.96, 1.05],
              [0.6, 1],
            ),
          },
          sprout: { rotate: eased([0, 0], [0.12, 40], [0.28, -30], [0.44, 15], [0.6, 0]) },
        },
        slots: {
          face: {
            attachment: [
              [0, 'ouch'],
              [0.55, 'happy'],
            ],
          },
        },
        events: [[0.05, 'squish']],
      },
    },
  });
}
