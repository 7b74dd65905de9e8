import { Atlas, spineExport } from '../drawing/atlas.js';
import { CORAL, GOLD, INK, NIGHT, VIOLET, WHITE } from '../drawing/colors.js';
import { lettering } from '../drawing/lettering.js';
import { at, box, shaded, times } from '../drawing/svg.js';

export const PAY_ROWS = times(6, (index) => index + 1);

/** The middle of a row, y up. They stand in two columns of three. */
const placeOf = (row) => ({ x: row <= 3 ? -188 : 188, y: 112 - ((row - 1) % 3) * 116 });
const forRows = (make) => Object.fromEntries(PAY_ROWS.flatMap((row) => make(row, placeOf(row))));

/** Each row has an empty slot for a symbol, and a text. */
export function paytable() {
  const atlas = new Atlas(1.5);
  const panel = [
    shaded(box(0, 0, 820, 520, 48), GOLD, 6),
    box(0, 0, 796, 496, 38, NIGHT[0]),
    ...PAY_ROWS.map(placeOf).map(({ x, y }) => box(x, -y, 360, 104, 26, INK)),
    shaded(box(0, -246, 380, 92, 26), CORAL, 8),
    at(0, -248, lettering('PAYTABLE', 38, [WHITE, INK])),
    at(0, 211, lettering('3, 4 OR 5 IN A ROW, FROM THE LEFT', 19, [WHITE, VIOLET[1]])),
  ];
  return spineExport('paytable', atlas, {
    bones: {
      ...forRows((row, { x, y }) => [
        [`icon_${row}`, { x: x - 122, y, scale: 0.8 }],
        [`text_pays_${row}`, { x: x + 52, y }],
      ]),
      button_close: { x: 386, y: 230 },
    },
    slots: {
      panel: atlas.draw('panel', panel.join('')),
      ...forRows((row) => [`icon_${row}`, `text_pays_${row}`].map((name) => [name, name])),
      spine_knob_4: 'button_close',
    },
  });
}
