import { Atlas, spineExport } from '../drawing/atlas.js';
import { eased, sway } from '../drawing/motion.js';
import { at, smeared, times } from '../drawing/svg.js';
import { SYMBOLS } from './symbols.js';

/** From one symbol to the next. */
const PITCH = 112;

/** One skin for each symbol. */
export function symbol() {
  const atlas = new Atlas();
  const skins = Object.entries(SYMBOLS).map(([name, drawing]) => [name, { icon: atlas.draw(name, drawing) }]);
  return spineExport('symbol', atlas, {
    bones: { icon: {} },
    slots: skins[0][1],
    skins: Object.fromEntries(skins),
    animations: { 'state_init/sway_loop': { bones: { icon: sway(3, 3) } } },
  });
}

/** The symbols drop out of the window, a blur runs past, and they land again from above. */
function spin() {
  const [far, near, lap] = [PITCH * 5.2, PITCH * 2.9, 0.1];
  const laps = times(5, (index) => [
    [0.451 + index * lap, 0, far],
    [0.45 + (index + 1) * lap, 0, near, 'stepped'],
  ]);
  const blur = (name) => ({
    [name]: {
      attachment: [
        [0, name],
        [1.35, null],
      ],
    },
  });
  return {
    bones: {
      drum: {
        translate: [
          [0, 0, 0, 'out'],
          [0.14, 0, 20, 'in'],
          [0.45, 0, -far, 'stepped'],
          ...laps.flat(),
          [0.951, 0, near, 'out'],
          [1.17, 0, -20, 'inOut'],
          [1.35, 0, 0],
        ],
      },
    },
    slots: { ...blur('blur-above'), ...blur('blur-below') },
    events: [
      [0.5, 'reel_hidden'],
      [1.1, 'reel_stop'],
    ],
  };
}

export function reel(events) {
  const atlas = new Atlas(1);
  const passing = Object.values(SYMBOLS).slice(0, 5);
  const strip = smeared(13, ...passing.map((drawing, index) => at(0, (index - 2) * PITCH, drawing)));
  const blur = atlas.draw('blur', strip, { bounds: { x: -62, y: -310, width: 124, height: 620 } });
  const blurAt = (y) => ({ bone: 'drum', attachment: { ...blur, y }, shown: null });
  const pulses = times(4, (index) => [
    [index * 0.45, 1],
    [index * 0.45 + 0.2, 1.22],
  ]).flat();

  return spineExport('reel', atlas, {
    bones: {
      drum: {},
      top: { parent: 'drum', y: PITCH, scale: 0.82 },
      middle: { parent: 'drum', scale: 1.08 },
      bottom: { parent: 'drum', y: -PITCH, scale: 0.82 },
    },
    slots: {
      'blur-above': blurAt(PITCH * 4),
      'blur-below': blurAt(PITCH * -4),
      spine_symbol_1: 'top',
      spine_symbol_3: 'bottom',
      spine_symbol_2: 'middle',
    },
    events: events('reel_stop'),
    animations: {
      'event_spin/spin': spin(),
      'event_win/pulse': { bones: { middle: { scale: eased(...pulses, [1.8, 1]) } } },
    },
  });
}
