import { Atlas, spineExport } from '../drawing/atlas.js';
import { BLUSH, CORAL, GOLD, INK, MINT, SKY, STONE, VIOLET } from '../drawing/colors.js';
import { box, circle, ellipse, line, path, shaded, sparkle, times, within } from '../drawing/svg.js';
import { eachSide } from './head.js';
import { BODY_BONES, bodyCoat } from './hero.js';
import { animations, DROPS, JAW_SHUT, SPARKS } from './mascot-animations.js';
import * as parts from './parts.js';

const TURN = 6;
const COAT = parts.COATS.default;
const CLEAR = 'ffffff00';

const numbered = (name, count, make) =>
  Object.fromEntries(times(count, (index) => [name + index, make(index)]));

const frown = () => line('M0-35V-28M-14-17Q0-34 14-17', INK, 3.2);
const jaw = () =>
  shaded(path('M-14 0H14Q14 24 0 24Q-14 24-14 0Z'), [INK, INK], 0, ellipse(0, 23, 10, 9, BLUSH));
const heavyLid = () =>
  within(ellipse(0, -1, 20, 23), box(0, -17, 44, 24, 0, COAT.fur[1])) + line('M-18-5H18', INK, 3.5);
const drop = () => path('M0-12Q8 0 8 4A8 8 0 0 1-8 4Q-8 0 0-12Z', SKY[0]);
const cloud = () => shaded(box(0, 10, 132, 36, 18) + circle(-26, -6, 26) + circle(16, -12, 32), STONE, 6);

/**
 * The fox, rigged for blends and states. Each layer has bones of its own, so that none hides another: `move` and the
 * moods key the body, `look` keys `neck`, `face` and the pupils, and `talk` keys `jaw`.
 */
export function mascot() {
  const atlas = new Atlas(2);
  const draw = (name, drawing) => atlas.draw(name, drawing);
  const [ear, eye, pupil, brow, shut, heavy, rain] = Object.entries({
    ear: parts.ear(COAT),
    eye: parts.eye(),
    pupil: parts.pupil() + parts.glint(),
    brow: ellipse(0, 0, 10, 5, COAT.bib[0]),
    shut: parts.eyelid(COAT),
    heavy: heavyLid(),
    drop: drop(),
  }).map(([name, drawing]) => draw(name, drawing));
  const sparks = [GOLD, MINT, CORAL, VIOLET].map(([color], index) =>
    draw(`spark${index}`, sparkle(17, color)),
  );
  const mouths = { smile: parts.smile(), grin: parts.grin(), frown: frown() };

  return spineExport('mascot', atlas, {
    bones: {
      shadow: {},
      ...BODY_BONES,
      neck: { parent: 'body', x: 2, y: 90 },
      head: { parent: 'neck' },
      ears: { parent: 'head' },
      face: { parent: 'head', x: TURN },
      jaw: { parent: 'face', y: 26, scaleY: JAW_SHUT },
      ...eachSide((side, sign) => ({
        [`ear-${side}`]: { parent: 'ears', x: sign * 50 + TURN / 3, y: 116, rotation: sign * -22 },
        [`eye-${side}`]: { parent: 'face', x: sign * parts.EYE.x, y: -parts.EYE.y },
        [`pupil-${side}`]: { parent: `eye-${side}` },
        [`brow-${side}`]: { parent: 'face', x: sign * (parts.EYE.x - 4), y: 110 },
      })),
      cloud: { y: 392 },
      ...numbered('drop', DROPS, (index) => ({ parent: 'cloud', x: (index - (DROPS - 1) / 2) * 30, y: -22 })),
      ...numbered('spark', SPARKS, () => ({ y: 190 })),
    },
    slots: {
      shadow: draw('shadow', parts.shadow(150)),
      ...numbered('spark', SPARKS, (index) => ({ attachment: sparks[index % sparks.length], color: CLEAR })),
      ...bodyCoat(draw, COAT),
      ...eachSide((side) => ({ [`ear-${side}`]: ear })),
      head: draw('head', parts.skull(COAT, TURN)),
      jaw: draw('jaw', jaw()),
      mouth: {
        bone: 'face',
        attachments: Object.fromEntries(Object.entries(mouths).map(([name, art]) => [name, draw(name, art)])),
      },
      face: draw('snout', parts.snout()),
      ...eachSide((side) => ({
        [`eye-${side}`]: eye,
        [`pupil-${side}`]: pupil,
        [`eyelid-${side}`]: {
          bone: `eye-${side}`,
          attachments: { [`eyelid-${side}`]: shut, heavy },
          shown: null,
        },
        [`brow-${side}`]: brow,
      })),
      ...numbered('drop', DROPS, () => ({ attachment: rain, color: CLEAR })),
      cloud: { attachment: draw('cloud', cloud()), color: CLEAR },
    },
    animations,
  });
}
