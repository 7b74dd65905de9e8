import { Atlas, spineExport } from '../drawing/atlas.js';
import { CORAL, CREAM, GOLD, INK, NIGHT, VIOLET, WHITE } from '../drawing/colors.js';
import { lettering } from '../drawing/lettering.js';
import { cycle } from '../drawing/motion.js';
import { at, box, fadeDown, shaded, times } from '../drawing/svg.js';
import { COATS, paw } from '../fox/parts.js';
import { bulb, marquee } from '../machine/cabinet.js';
import { POPUP_SECONDS } from '../machine/popup.js';
import { point } from '../spine/index.js';
import { PITCH } from './reel.js';

const WINDOW = { width: 744, height: 3 * PITCH };
const REELS = times(5, (index) => [`reel_${index + 1}`, (index - 2) * 150]);
const BULBS = [-1, 1].flatMap((side) => times(7, (row) => [side * 414, row * 56 - 168]));
/** Of the marquee and the console, y up. */
const [TOP, BOTTOM] = [272, -312];
const [CREDIT_X, BET_X] = [-212, 76];

const display = (x, width, title) =>
  box(x, 12, width, 66, 22, INK) + at(x, -40, lettering(title, 16, [WHITE, VIOLET[1]]));

const cabinet = () =>
  [
    shaded(box(0, 0, 880, 500, 60), CORAL, 14),
    shaded(box(0, 0, WINDOW.width + 44, WINDOW.height + 44, 34), GOLD, 6),
    box(0, 0, WINDOW.width + 16, WINDOW.height + 16, 20, INK),
    ...REELS.map(([, x]) => box(x, 0, 144, WINDOW.height, 12, CREAM[0])),
    at(0, -BOTTOM, shaded(box(0, 0, 920, 148, 50), VIOLET, 10)),
    at(0, -BOTTOM, display(CREDIT_X, 184, 'CREDIT'), display(BET_X, 110, 'BET')),
  ].join('');

/** Over the reels, to make them look round. */
const glass = () =>
  fadeDown(box(0, 0, WINDOW.width + 4, WINDOW.height + 4, 12), INK, [0.45, 0, 0, 0, 0, 0, 0, 0.45]);

/** The banner of a win, and the plate that covers the marquee's words behind it. */
const WIN_SLOTS = ['spine_popup', 'blank'];

const shown = (slots, ...keys) =>
  Object.fromEntries(
    slots.map((slot) => [slot, { attachment: keys.map(([time, is]) => [time, is ? slot : null]) }]),
  );
const hidden = (bone, attachment = point()) => ({ bone, attachment, shown: null });

const animations = {
  'state_init/twinkle_loop': {
    slots: Object.fromEntries(
      BULBS.map((_, index) => [
        `bulb${index}`,
        { alpha: cycle(2.4, (sine) => 0.62 + 0.38 * sine(-index / 3, 2)) },
      ]),
    ),
  },
  'state_paytable/open': {
    bones: { paytable: { scale: [[0, 0.5, 'overshoot'], [0.3, 1]] } }, // prettier-ignore
    slots: shown(['spine_paytable'], [0, true]),
  },
  'event_spin_click/pull': { slots: shown(WIN_SLOTS, [0, false]), events: [[0, 'spin']] },
  'event_win/celebrate': {
    bones: {
      popup: {
        scale: [
          [0, 0.2, 'overshoot'],
          [0.45, 0.85],
          [POPUP_SECONDS - 0.3, 0.85, 'windUp'],
          [POPUP_SECONDS, 0.2],
        ],
      },
    },
    slots: shown(WIN_SLOTS, [0, true], [POPUP_SECONDS, false]),
    events: [[0, 'fanfare']],
  },
};

export function root(events) {
  const atlas = new Atlas(1.5);
  const [light, foxPaw] = [atlas.draw('bulb', bulb()), atlas.draw('paw', paw(COATS.default))];
  const knobY = BOTTOM - 8;

  return spineExport('root', atlas, {
    bounds: [-480, -410, 960, 940],
    bones: {
      spine_host: { y: TOP + 52, scale: 0.85 },
      marquee: { y: TOP },
      ...Object.fromEntries(REELS.map(([name, x]) => [name, { x }])),
      text_credit: { x: CREDIT_X, y: BOTTOM - 12 },
      text_bet: { x: BET_X, y: BOTTOM - 12 },
      button_info: { x: -386, y: knobY },
      button_bet_down: { x: BET_X - 108, y: knobY },
      button_bet_up: { x: BET_X + 108, y: knobY },
      button_spin: { x: 352, y: BOTTOM + 4, scale: 0.86 },
      popup: { y: TOP - 22 },
      paytable: { y: 10 },
    },
    slots: {
      spine_host: {},
      cabinet: atlas.draw('cabinet', cabinet()),
      ...Object.fromEntries(BULBS.map(([x, y], index) => [`bulb${index}`, { ...light, x, y }])),
      ...Object.fromEntries(REELS.map(([name]) => [name, name])),
      glass: atlas.draw('glass', glass(), { density: 0.5 }),
      marquee: atlas.draw('marquee', marquee()),
      blank: hidden('marquee', atlas.draw('blank', box(0, -1, 480, 92, 36, NIGHT[1]), { density: 0.5 })),
      'paw-left': { ...foxPaw, x: -104, y: TOP + 54 },
      'paw-right': { ...foxPaw, x: 104, y: TOP + 54 },
      text_credit: {},
      text_bet: {},
      spine_knob_1: 'button_info',
      spine_knob_2: 'button_bet_down',
      spine_knob_3: 'button_bet_up',
      spine_button: 'button_spin',
      spine_popup: hidden('popup'),
      spine_paytable: hidden('paytable'),
    },
    events: events('spin', 'fanfare'),
    animations,
  });
}
