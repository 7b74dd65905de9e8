import { cycle, eased, sway } from '../drawing/motion.js';
import { times } from '../drawing/svg.js';
import { bothEars, eachSide, shutEyes } from './head.js';
import { animations as hero, tailWave } from './hero-animations.js';

export const SPARKS = 8;
export const DROPS = 4;
/** The jaw's height in the setup pose. A scale of 0 could never be keyed open. */
export const JAW_SHUT = 0.01;

const merged = (list) => Object.assign({}, ...list);
const held = (...values) => [[0, ...values]];
const eyelids = (keys) =>
  eachSide((side) => ({ [`eyelid-${side}`]: { attachment: keys(`eyelid-${side}`) } }));

// The same foot leads in the walk as in the run, so that the two blend.
const PACE = 0.9;
const walkingLeg = (lag) => ({
  ...sway(PACE, 27, { lag, about: 2 }),
  translate: cycle(PACE, (sine) => [5 * sine(lag), 8 * Math.max(0, sine(lag - 0.25))]),
});
const walk = {
  bones: {
    hip: { translate: cycle(PACE, (sine) => [0, -1 + 3 * sine(0.75, 2)]) },
    body: sway(PACE, 1.5, { about: -3, cycles: 2 }),
    head: sway(PACE, 2.5, { about: 2, lag: 0.2 }),
    'leg-near': walkingLeg(0),
    'leg-far': walkingLeg(0.5),
    'arm-near': sway(PACE, 26, { lag: 0.5, about: 6 }),
    'arm-far': sway(PACE, 24, { about: -4 }),
    'scarf-end': sway(PACE, 7, { about: -16, cycles: 2, lag: 0.5 }),
    ...bothEars(() => sway(PACE, 3, { about: 3, cycles: 2, lag: 0.45 })),
    ...tailWave(PACE, 6),
  },
};

/** The features move further than the head and the ears move the other way, which reads as a turn. */
const looking = (x, y) => ({
  bones: {
    neck: { rotate: held(-4 * x), translate: held(5 * x, 4 * y) },
    face: { translate: held(13 * x - (x < 0 ? 4 : 0), 8 * y) },
    ears: { translate: held(-6 * x, -5 * y) },
    ...eachSide((side) => ({ [`pupil-${side}`]: { translate: held(5.5 * x, 7 * y) } })),
  },
});

const talking = (open) => ({
  bones: {
    jaw: { scale: held(0.75 + open / 3, open / JAW_SHUT || 1) },
  },
});

/** Keys from the setup pose through some moments, each as `[time, …values]`. */
const turns = (...keys) => ({ rotate: eased(...keys) });

const GIGGLE = 0.7;
const ARMS_UP = { near: -112, far: 108 };
const REACH = { scale: [1.3, 1.05], near: [-12, -2], far: [12, -2] };
const raisedArm = (side, rotate) => ({
  rotate,
  scale: held(...REACH.scale),
  translate: held(...REACH[side]),
});

/** Sparks that fly out from behind the fox, the nth at its own angle and in its own part of the loop. */
function sparks(seconds, reach, startOf, life) {
  const flights = times(SPARKS, (index) => {
    const angle = Math.PI * (0.02 + (0.96 * ((index * 3) % SPARKS)) / (SPARKS - 1));
    const at = (share) => Math.min(startOf(index) + share * life, seconds);
    const place = (share) => [Math.cos(angle) * reach * share, Math.sin(angle) * reach * share];
    const bone = {
      translate: [
        [at(0), ...place(0.5), 'out'],
        [at(1), ...place(1)],
      ],
      rotate: [
        [at(0), 0],
        [at(1), index % 2 ? 100 : -100],
      ],
      scale: eased([at(0), 0.3], [at(0.4), 1.2], [at(1), 0.4]),
    };
    const alpha = [
      [at(0), 0],
      [at(0.1), 1],
      [at(0.75), 1],
      [at(1), 0],
    ];
    return [{ [`spark${index}`]: bone }, { [`spark${index}`]: { alpha } }];
  });
  return { bones: merged(flights.map(([bone]) => bone)), slots: merged(flights.map(([, slot]) => slot)) };
}

const burst = sparks(1.15, 215, () => 0.3, 0.8);
const hooray = {
  bones: {
    ...hero.jump.bones,
    ...Object.fromEntries(
      ['near', 'far'].map((side) => [
        `arm-${side}`,
        {
          ...turns(
            [0, 0],
            [0.18, -0.14 * ARMS_UP[side]],
            [0.4, ARMS_UP[side]],
            [0.88, 0.7 * ARMS_UP[side]],
            [1.15, ARMS_UP[side]],
          ),
          scale: eased([0.18, 1], [0.4, ...REACH.scale]),
          translate: eased([0.18, 0, 0], [0.4, ...REACH[side]]),
        },
      ]),
    ),
    ...burst.bones,
  },
  slots: {
    ...eyelids((shut) => [[0.25, shut]]),
    mouth: { attachment: [[0.2, 'grin']] },
    ...burst.slots,
  },
};

const LAUGH = GIGGLE * 2;
const twinkle = sparks(LAUGH, 190, (index) => (index * 0.7) / (SPARKS - 1), 0.7);
const laugh = {
  bones: {
    hero: {
      translate: cycle(LAUGH, (sine) => [0, 16 * Math.abs(sine(0, 1))]),
      scale: cycle(LAUGH, (sine) => [1 - 0.035 * sine(0.25, 2), 1 + 0.05 * sine(0.25, 2)]),
    },
    shadow: { scale: cycle(LAUGH, (sine) => 1 - 0.15 * Math.abs(sine(0, 1))) },
    body: sway(LAUGH, 4),
    head: sway(LAUGH, 6, { lag: 0.08 }),
    'arm-near': raisedArm('near', sway(LAUGH, 16, { about: ARMS_UP.near + 16, cycles: 2, lag: 0.25 }).rotate),
    'arm-far': raisedArm('far', sway(LAUGH, -16, { about: ARMS_UP.far - 16, cycles: 2, lag: 0.25 }).rotate),
    'scarf-end': sway(LAUGH, 16, { about: -14, cycles: 2, lag: 0.4 }),
    ...bothEars((sign) => sway(LAUGH, sign * 8, { cycles: 2, lag: 0.45 })),
    ...tailWave(LAUGH, 10, { cycles: 2, about: -6 }),
    ...twinkle.bones,
  },
  slots: { ...eyelids((shut) => held(shut)), mouth: { attachment: held('grin') }, ...twinkle.slots },
};

const settle = {
  bones: {
    body: { scale: eased([0, 1], [0.2, 0.98, 1.05], [0.42, 1.04, 0.95], [0.6, 1]) },
    head: turns([0, 0], [0.2, 5], [0.42, -3], [0.6, 0]),
    'arm-near': turns([0, -60], [0.4, 8], [0.6, 0]),
    'arm-far': turns([0, 60], [0.4, -8], [0.6, 0]),
  },
  slots: eyelids((shut) => [
    [0, shut],
    [0.35, null],
  ]),
};

/** The sulking pose: a rotation for each bone. */
const DROOP = {
  body: -5,
  head: -9,
  'arm-near': 16,
  'arm-far': -20,
  'scarf-end': 30,
  tail1: 20,
  tail2: 8,
  tail3: -4,
  ...eachSide((side, sign) => ({ [`ear-${side}`]: sign * -58, [`brow-${side}`]: sign * -24 })),
};
const SUNK = -12;
const drooping = (keysOf) => {
  const bones = Object.fromEntries(
    Object.entries(DROOP).map(([bone, degrees]) => [bone, { rotate: keysOf(degrees, bone) }]),
  );
  // An ear sinks as it turns, so that its base stays behind the head.
  const sunk = (side, sign) => {
    const { rotate } = bones[`ear-${side}`];
    const translate = rotate.map(([time, degrees, ...curve]) => [
      time,
      -0.1 * degrees,
      0.3 * degrees * sign,
      ...curve,
    ]);
    return { [`ear-${side}`]: { rotate, translate } };
  };
  return { ...bones, ...eachSide(sunk) };
};

const sinking = drooping((degrees) =>
  eased([0, 0], [0.25, -0.15 * degrees], [0.7, 1.08 * degrees], [0.9, degrees]),
);
const slump = {
  bones: {
    ...sinking,
    head: { ...sinking.head, translate: eased([0, 0, 0], [0.25, 0, 4], [0.7, 0, SUNK - 2], [0.9, 0, SUNK]) },
    cloud: { scale: eased([0.3, 0.2], [0.7, 1.12], [0.9, 1]) },
  },
  slots: {
    ...eyelids(() => [[0.35, 'heavy']]),
    mouth: { attachment: [[0.25, 'frown']] },
    cloud: {
      alpha: [
        [0.3, 0],
        [0.55, 1],
      ],
    },
  },
};

const SIGH = 3;
const FALLS = 4;
/** Each drop falls once in each quarter of the loop, a little after the drop before. */
const falls = (index, keysOf) =>
  times(FALLS, (fall) => keysOf((fall * SIGH) / FALLS + ((index * 3) % DROPS) * 0.1)).flat();
const sighing = drooping((degrees, bone) =>
  cycle(SIGH, (sine) => degrees + (bone.startsWith('brow') ? 0 : 2.5 * sine())),
);
const mope = {
  bones: {
    ...sighing,
    body: { ...sighing.body, scale: cycle(SIGH, (sine) => [1 - 0.015 * sine(), 1 + 0.03 * sine()]) },
    head: { ...sighing.head, translate: cycle(SIGH, (sine) => [0, SUNK + 2 * sine()]) },
    cloud: { translate: cycle(SIGH, (sine) => [7 * sine(), 3 * sine(0, 2)]) },
    ...merged(
      times(DROPS, (index) => ({
        [`drop${index}`]: {
          translate: falls(index, (at) => [
            [at, 0, 0, 'in'],
            [at + 0.42, 0, -78],
          ]),
        },
      })),
    ),
  },
  slots: {
    ...eyelids(() => held('heavy')),
    mouth: { attachment: held('frown') },
    cloud: { alpha: held(1) },
    ...merged(
      times(DROPS, (index) => ({
        [`drop${index}`]: {
          alpha: falls(index, (at) => [
            [at, 0],
            [at + 0.08, 1],
            [at + 0.34, 1],
            [at + 0.42, 0],
          ]),
        },
      })),
    ),
  },
};

const rising = drooping((degrees) => eased([0, degrees], [0.45, -0.15 * degrees], [0.75, 0]));
const shake = {
  bones: {
    ...rising,
    head: {
      ...turns([0, DROOP.head], [0.12, 12], [0.24, -12], [0.36, 10], [0.5, -6], [0.75, 0]),
      translate: eased([0, 0, SUNK], [0.4, 0, 3], [0.75, 0, 0]),
    },
    cloud: {
      translate: [
        [0, 0, 0, 'in'],
        [0.5, -120, 10],
      ],
    },
  },
  slots: {
    ...shutEyes(0.02, 0.55),
    cloud: {
      alpha: [
        [0, 1],
        [0.5, 0],
      ],
    },
  },
};

export const animations = {
  idle: hero.idle,
  walk,
  run: hero.run,
  ahead: looking(0, 0),
  left: looking(-1, 0),
  right: looking(1, 0),
  up: looking(0, 1),
  down: looking(0, -1),
  hush: talking(0),
  shout: talking(1),
  hooray,
  laugh,
  settle,
  slump,
  mope,
  shake,
};
