import { Atlas, spineExport } from '../drawing/atlas.js';
import { cycle, eased, sway } from '../drawing/motion.js';
import { bothEars, headRig, openMouth, shutEyes } from '../fox/head.js';

const LOOP = 3.6;

/** The fox that peers over the cabinet and watches the pointer. */
export function host() {
  const atlas = new Atlas();
  const head = headRig(atlas.draw.bind(atlas), { turn: 0, target: 'look_followPointer' });
  const hops = [0, 0.45, 0.9, 1.35].flatMap((time) => [
    [time, 0, 0, 'out'],
    [time + 0.22, 0, 16, 'in'],
  ]);

  return spineExport('host', atlas, {
    ...head,
    bones: { look_followPointer: { y: -300 }, neck: {}, head: { parent: 'neck' }, ...head.bones },
    animations: {
      'state_init/watch_loop': {
        bones: {
          head: { ...sway(LOOP, 2.5), translate: cycle(LOOP, (sine) => [0, 2 * sine(0, 2)]) },
          ...bothEars((sign) => sway(LOOP, sign * 4, { lag: 0.2, cycles: 2 })),
        },
        slots: shutEyes(2.4, 2.54),
      },
      'event_spin/duck': {
        bones: {
          neck: { translate: eased([0, 0, 0], [0.25, 0, -40], [1.6, 0, -40, 'overshoot'], [2, 0, 0]) },
        },
      },
      'event_win/cheer': {
        bones: { neck: { translate: [...hops, [1.8, 0, 0]] } },
        slots: openMouth(0.01, 1.8),
      },
    },
  });
}
