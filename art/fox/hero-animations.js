import { cycle, eased, sway } from '../drawing/motion.js';
import { bothEars, openMouth, shutEyes } from './head.js';

export const tailWave = (seconds, degrees, options) => ({
  tail1: sway(seconds, degrees, { ...options, lag: 0.1 }),
  tail2: sway(seconds, degrees * 1.3, { ...options, lag: 0.22 }),
  tail3: sway(seconds, degrees * 1.6, { ...options, lag: 0.34 }),
});

const BREATH = 2.8;
const idle = {
  bones: {
    body: { scale: cycle(BREATH, (sine) => [1 - 0.012 * sine(), 1 + 0.022 * sine()]) },
    head: { ...sway(BREATH, 2.5, { lag: 0.2 }), translate: cycle(BREATH, (sine) => [0, 1.5 * sine(0.1)]) },
    'arm-near': sway(BREATH, -4, { lag: 0.1 }),
    'arm-far': sway(BREATH, 4, { lag: 0.1 }),
    'scarf-end': sway(BREATH, 6, { lag: 0.3 }),
    'ear-left': { rotate: eased([0, 0], [0.7, 0], [0.8, 16], [0.92, -4], [1.02, 10], [1.2, 0]) },
    'ear-right': sway(BREATH, 3, { lag: 0.35 }),
    ...tailWave(BREATH, 7),
  },
  slots: shutEyes(1.9, 2.03),
};

const STRIDE = 0.6;
const runningLeg = (lag) => ({
  ...sway(STRIDE, 52, { lag, about: 4 }),
  translate: cycle(STRIDE, (sine) => [8 * sine(lag), 12 * Math.max(0, sine(lag - 0.25))]),
});
const run = {
  bones: {
    hip: { translate: cycle(STRIDE, (sine) => [0, 7 + 9 * sine(0.3, 2)]) },
    body: sway(STRIDE, 2, { about: -11, cycles: 2 }),
    head: sway(STRIDE, 3, { about: 7, cycles: 2, lag: 0.2 }),
    'leg-near': runningLeg(0),
    'leg-far': runningLeg(0.5),
    'arm-near': sway(STRIDE, 55, { lag: 0.5, about: 12 }),
    'arm-far': sway(STRIDE, 50, { about: 5 }),
    'scarf-end': sway(STRIDE, 12, { about: -48, cycles: 2, lag: 0.5 }),
    shadow: { scale: cycle(STRIDE, (sine) => 0.92 - 0.08 * sine(0.3, 2)) },
    ...bothEars(() => sway(STRIDE, 7, { about: 10, cycles: 2, lag: 0.45 })),
    ...tailWave(STRIDE, 6, { about: 8, cycles: 2 }),
  },
  slots: { mouth: { attachment: [[0, 'grin']] } },
  events: [
    [0.14, 'footstep', { string: 'near' }],
    [0.44, 'footstep', { string: 'far' }],
  ],
};

/** Rotation keys for the jump's moments: crouch, rise, top, landing, and rest. */
const through = (crouch, rise, top, landing) => ({
  rotate: eased([0, 0], [0.18, crouch], [0.36, rise], [0.62, top], [0.88, landing], [1.15, 0]),
});
const jump = {
  bones: {
    hero: {
      translate: [
        [0, 0, 0],
        [0.2, 0, 0, 'out'],
        [0.5, 0, 105, 'in'],
        [0.78, 0, 0],
      ],
      scale: eased(
        [0, 1],
        [0.18, 1.14, 0.8],
        [0.28, 0.9, 1.14],
        [0.5, 1],
        [0.76, 0.95, 1.07],
        [0.85, 1.16, 0.8],
        [1, 0.97, 1.04],
        [1.15, 1],
      ),
    },
    shadow: { scale: eased([0, 1], [0.2, 1.1], [0.5, 0.6], [0.82, 1.15], [1.15, 1]) },
    head: through(-6, 7, 2, -7),
    'arm-near': through(15, -85, -100, -10),
    'arm-far': through(-15, 85, 100, 10),
    'leg-near': through(0, -22, -34, 0),
    'leg-far': through(0, 12, 42, 0),
    'scarf-end': through(-10, 25, -70, -20),
    tail1: through(-10, 30, -14, 8),
    tail2: through(-6, 18, -18, 12),
    tail3: through(-4, 18, -22, 18),
    ...bothEars((sign) => through(sign * -8, sign * -24, sign * 8, sign * -22)),
  },
  slots: { ...shutEyes(0.28, 0.66), ...openMouth(0.22, 0.9) },
  events: [[0.78, 'land']],
};

const wave = {
  bones: {
    'arm-far': {
      rotate: eased([0, 0], [0.3, 112], [0.5, 70], [0.7, 112], [0.9, 70], [1.1, 112], [1.55, 0]),
      translate: eased([0, 0, 0], [0.3, 14, -4], [1.1, 14, -4], [1.55, 0, 0]),
      scale: eased([0, 1], [0.3, 1.25, 1.05], [1.1, 1.25, 1.05], [1.55, 1]),
    },
    head: { rotate: eased([0, 0], [0.35, 11], [0.75, 8], [1.1, 11], [1.6, 0]) },
  },
  slots: openMouth(0.15, 1.35),
};

/** An overlay: the far arm points at the bone `look`. */
const aim = { ik: { aim: [[0, 1]] } };

export const animations = { idle, run, jump, wave, aim };
