import { Atlas, spineExport } from '../drawing/atlas.js';
import { GOLD, INK, MINT, WHITE } from '../drawing/colors.js';
import { lettering } from '../drawing/lettering.js';
import { circle, faded, line, shaded } from '../drawing/svg.js';

/** Moves the cap from one height and scale to another. */
const move = (seconds, [fromY, fromScale], [toY, toScale], curve = 'overshoot') => ({
  bones: {
    cap: {
      translate: [
        [0, 0, fromY, curve],
        [seconds, 0, toY],
      ],
      scale: [
        [0, fromScale, curve],
        [seconds, toScale],
      ],
    },
  },
});

/** What a button with a `cap` plays. `depth` scales how far that moves. */
export function reactions(depth = 1) {
  const [resting, raised, pressed] = [
    [0, 1],
    [4 * depth, 1.05],
    [-9 * depth, 0.96],
  ];
  return {
    hover: move(0.25, resting, raised),
    out: move(0.25, raised, resting),
    down: { ...move(0.07, raised, pressed, 'out'), events: [[0, 'tick']] },
    up: move(0.3, pressed, resting),
    disabled: { ...move(0.1, pressed, pressed), slots: { cap: { color: [[0, '7a6a94']] } } },
  };
}

export function button(events) {
  const atlas = new Atlas();
  const base = shaded(circle(0, 0, 104), GOLD, 8) + circle(0, 0, 88, INK) + circle(0, 3, 81, '#15806f');
  const cap =
    shaded(circle(0, 0, 81), MINT, 8) +
    faded(0.55, line('M-58-32A66 66 0 0 1-18-64', WHITE, 8)) +
    lettering('SPIN', 35, [WHITE, '#15806f']);

  return spineExport('button', atlas, {
    bones: { cap: { y: 8 } },
    slots: { base: atlas.draw('base', base), cap: atlas.draw('cap', cap) },
    events: events('tick'),
    animations: reactions(),
  });
}
