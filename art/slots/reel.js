import { Atlas, spineExport } from '../drawing/atlas.js';
import { GOLD } from '../drawing/colors.js';
import { cycle, sway } from '../drawing/motion.js';
import { circle, fadeOut, times } from '../drawing/svg.js';
import { SYMBOLS } from '../machine/symbols.js';

/** From one symbol to the next. */
export const PITCH = 124;
/** How many symbols a roll moves on by. */
const TRAVEL = 12;
/** At rest the window shows cells 1 to 3. Cells 0 and 4 show as the reel bounces. */
const CELLS = times(TRAVEL + 5, (index) => `cell_${index}`);

/** One skin for each symbol. */
export function symbol() {
  const atlas = new Atlas();
  const skins = Object.entries(SYMBOLS).map(([name, drawing]) => [name, { icon: atlas.draw(name, drawing) }]);
  const glow = atlas.draw('glow', fadeOut(circle(0, 0, 78), GOLD[0], [1, 0.85, 0]), { density: 0.5 });
  return spineExport('symbol', atlas, {
    bones: { icon: {} },
    slots: { glow: { bone: 'icon', attachment: glow, shown: null }, ...skins[0][1] },
    skins: Object.fromEntries(skins),
    animations: {
      win: {
        bones: { icon: { ...sway(1.2, 6), scale: cycle(1.2, (sine) => 1.1 + 0.1 * sine(0.25, 2)) } },
        slots: { glow: { attachment: [[0, 'glow']] } },
      },
      dim: { slots: { icon: { alpha: [[0, 1], [0.25, 0.3]] } } }, // prettier-ignore
    },
  });
}

/** A strip of empty cells. A roll starts on its last five, and ends on its first five. */
export function reel(events) {
  const start = TRAVEL * PITCH;
  return spineExport('reel', undefined, {
    bounds: [-70, -1.5 * PITCH, 140, 3 * PITCH],
    bones: {
      drum: {},
      ...Object.fromEntries(CELLS.map((name, index) => [name, { parent: 'drum', y: (2 - index) * PITCH }])),
    },
    slots: Object.fromEntries(CELLS.map((name) => [name, name])),
    events: events('reel_stop'),
    animations: {
      roll: {
        bones: {
          drum: {
            translate: [
              [0, 0, start, 'out'],
              [0.12, 0, start + 26, 'in'],
              [0.28, 0, start - PITCH],
              [0.92, 0, -26, 'inOut'],
              [1.1, 0, 0],
            ],
          },
        },
        events: [
          [0.24, 'reel_fast'],
          [0.9, 'reel_stop'],
        ],
      },
    },
  });
}
