import * as parts from './parts.js';

const SIDES = { left: -1, right: 1 };
/** How far a pupil sits from the middle of its eye. */
const GAZE = 4.5;

export const eachSide = (make) =>
  Object.assign({}, ...Object.entries(SIDES).map(([side, sign]) => make(side, sign)));

/** The attachments of the head that depend on the coat, by slot. `draw` is `(name, drawing) => attachment`. */
export function headCoat(draw, coat, turn) {
  const [ear, eyelid] = [draw('ear', parts.ear(coat)), draw('eyelid', parts.eyelid(coat))];
  return {
    head: draw('head', parts.head(coat, turn)),
    ...eachSide((side) => ({ [`ear-${side}`]: ear, [`eyelid-${side}`]: eyelid })),
  };
}

/** What hangs from a bone named `head`. Each pupil circles within its eye to face the bone `target`. */
export function headRig(draw, { turn, target }) {
  const coat = headCoat(draw, parts.COATS.default, turn);
  const [eye, pupil, glint, smile, grin] = ['eye', 'pupil', 'glint', 'smile', 'grin'].map((name) =>
    draw(name, parts[name]()),
  );
  return {
    bones: {
      mouth: { parent: 'head', x: turn },
      ...eachSide((side, sign) => ({
        [`ear-${side}`]: { parent: 'head', x: sign * 50 + turn / 3, y: 116, rotation: sign * -22 },
        [`eye-${side}`]: { parent: 'head', x: sign * parts.EYE.x + turn, y: -parts.EYE.y },
        [`gaze-${side}`]: { parent: `eye-${side}`, length: GAZE },
      })),
    },
    slots: {
      ...eachSide((side) => ({ [`ear-${side}`]: coat[`ear-${side}`] })),
      head: coat.head,
      mouth: { attachments: { smile, grin } },
      ...eachSide((side) => ({
        [`eye-${side}`]: eye,
        [`gaze-${side}`]: { ...pupil, x: GAZE },
        [`glint-${side}`]: { bone: `eye-${side}`, attachment: glint },
        [`eyelid-${side}`]: { bone: `eye-${side}`, attachment: coat[`eyelid-${side}`], shown: null },
      })),
    },
    ik: eachSide((side) => ({ [`gaze-${side}`]: { bones: [`gaze-${side}`], target } })),
  };
}

/** Slot timelines that keep both eyes shut between two times. */
export const shutEyes = (from, to) =>
  eachSide((side) => ({
    [`eyelid-${side}`]: {
      attachment: [
        [0, null],
        [from, `eyelid-${side}`],
        [to, null],
      ],
    },
  }));

export const openMouth = (from, to) => ({
  mouth: {
    attachment: [
      [0, 'smile'],
      [from, 'grin'],
      [to, 'smile'],
    ],
  },
});

/** Bone timelines that move the ears as mirror images. `timelinesOf` is given -1 or 1. */
export const bothEars = (timelinesOf) => eachSide((side, sign) => ({ [`ear-${side}`]: timelinesOf(sign) }));
