import { Atlas, spineExport } from '../drawing/atlas.js';
import { GOLD, INK, SKY, WHITE } from '../drawing/colors.js';
import { at, circle, line, shaded } from '../drawing/svg.js';
import { reactions } from '../machine/button.js';

const SIGNS = {
  plus: 'M-14 0H14M0-14V14',
  minus: 'M-14 0H14',
  info: 'M0-2V15M0-15.1V-15',
  close: 'M-11-11L11 11M11-11L-11 11',
};

/** A small round button, with a skin for each sign. */
export function knob(events) {
  const atlas = new Atlas();
  const cap = (d) => shaded(circle(0, 0, 32), SKY, 5) + at(0, 3, line(d, SKY[1], 9)) + line(d, WHITE, 9);
  const skins = Object.entries(SIGNS).map(([name, d]) => [name, { cap: atlas.draw(name, cap(d)) }]);
  return spineExport('knob', atlas, {
    bones: { cap: { y: 3 } },
    slots: { base: atlas.draw('base', shaded(circle(0, 0, 43), GOLD, 4) + circle(0, 0, 36, INK)), cap: {} },
    skins: Object.fromEntries(skins),
    events: events('tick'),
    animations: reactions(0.4),
  });
}
