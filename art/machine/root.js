import { Atlas, spineExport } from '../drawing/atlas.js';
import { GOLD } from '../drawing/colors.js';
import { cycle, eased } from '../drawing/motion.js';
import { sparkle, times } from '../drawing/svg.js';
import { COATS, paw } from '../fox/parts.js';
import { clipping, point, rectangle } from '../spine/index.js';
import * as drawings from './cabinet.js';
import { POPUP_SECONDS } from './popup.js';

const { REEL_SPACING, WINDOW } = drawings;
const MARQUEE_Y = 228;
// prettier-ignore
const STARS = [[-500, 250], [-370, 160], [-250, 330], [280, 320], [400, 200], [530, 270], [-520, -260], [-390, -310], [500, -300]];
const BULBS = [-1, 1].flatMap((side) => times(6, (row) => [side * 279, row * 54 - 150]));

/** Bones, slots or timelines named `<prefix>0`, `<prefix>1`… for a list of places. */
const numbered = (prefix, places, make) =>
  Object.fromEntries(places.map((place, index) => [prefix + index, make(place, index)]));

/** Turns the sky, and holds the three movable parts at offsets from their landscape places. */
const arrange = (skyAngle, cabinet, scoreboard, button) => ({
  bones: {
    sky: { rotate: [[0, skyAngle]] },
    cabinet: { translate: [[0, 0, cabinet.y]], scale: [[0, cabinet.scale]] },
    scoreboard: { translate: [[0, ...scoreboard]], scale: [[0, cabinet.scale]] },
    button_spin: { translate: [[0, ...button]], scale: [[0, cabinet.scale]] },
  },
});

const popupAt = (...keys) => ({
  attachment: keys.map(([time, isShown]) => [time, isShown ? 'spine_popup' : null]),
});

const animations = {
  'state_landscape/arrange': arrange(0, { y: 0, scale: 1 }, [0, 0], [0, 0]),
  'state_portrait/arrange': arrange(90, { y: 150, scale: 1.1 }, [290, -315], [-280, -315]),
  'state_init/twinkle_loop': {
    bones: numbered('star', STARS, (_, index) => ({
      scale: cycle(2.4, (sine) => 0.75 + 0.35 * sine(index * 0.37)),
    })),
    slots: numbered('bulb', BULBS, (_, index) => ({
      alpha: cycle(2.4, (sine) => 0.62 + 0.38 * sine(-index / 3, 2)),
    })),
  },
  // An animation that is running ignores another request to play, so this one spaces the spins.
  'event_spin_click/pull': {
    bones: { shake: { scale: eased([0, 1], [0.1, 1.02, 0.97], [0.25, 0.99, 1.015], [0.4, 1]) } },
    events: [
      [0, 'spin'],
      [2.1, 'settled'],
    ],
  },
  'event_spin/dismiss': { slots: { spine_popup: popupAt([0, false]) } },
  'event_win/celebrate': {
    bones: {
      popup: {
        scale: [
          [0, 0.2, 'overshoot'],
          [0.45, 1],
          [POPUP_SECONDS - 0.3, 1, 'windUp'],
          [POPUP_SECONDS, 0.2],
        ],
      },
    },
    slots: { spine_popup: popupAt([0, true], [POPUP_SECONDS, false]) },
    events: [
      [0, 'fanfare'],
      [0.05, 'particles_coins_once'],
    ],
  },
  'event_score_change/bump': {
    bones: {
      text_score: {
        scale: [
          [0, 1, 'out'],
          [0.12, 1.2, 'inOut'],
          [0.5, 1],
        ],
      },
    },
    events: [[0, 'coin']],
  },
};

export function root(events) {
  const atlas = new Atlas(1.5);
  const draw = (name, options) => atlas.draw(name, drawings[name](), options);
  const [star, foxPaw] = [atlas.draw('star', sparkle(20, GOLD[0])), atlas.draw('paw', paw(COATS.default))];
  const [bulb, arrow] = [draw('bulb'), draw('arrow')];
  const onCabinet = (attachment, offset) => ({ bone: 'shake', attachment: { ...attachment, ...offset } });

  return spineExport('root', atlas, {
    bounds: [-600, -380, 1200, 760],
    bones: {
      sky: {},
      ...numbered('star', STARS, ([x, y]) => ({ parent: 'sky', x, y })),
      cabinet: { y: -112 },
      shake: { parent: 'cabinet' },
      spine_host: { parent: 'shake', y: MARQUEE_Y + 52, scale: 0.95 },
      marquee: { parent: 'shake', y: MARQUEE_Y },
      spine_reel_1: { parent: 'shake', x: -REEL_SPACING },
      spine_reel_2: { parent: 'shake' },
      spine_reel_3: { parent: 'shake', x: REEL_SPACING },
      particles_coins: { parent: 'cabinet', y: 180 },
      popup: { parent: 'cabinet', y: 170 },
      scoreboard: { x: -450, y: -90 },
      text_score: { parent: 'scoreboard', y: -18 },
      button_spin: { x: 450, y: -90 },
    },
    slots: {
      ...numbered('star', STARS, () => star),
      spine_host: {},
      cabinet: onCabinet(draw('cabinet')),
      ...numbered('bulb', BULBS, ([x, y]) => onCabinet(bulb, { x, y })),
      window: onCabinet(clipping(rectangle(WINDOW.width, WINDOW.height), 'spine_reel_3')),
      spine_reel_1: {},
      spine_reel_2: {},
      spine_reel_3: {},
      glass: onCabinet(draw('glass', { density: 0.5 })),
      'arrow-left': onCabinet(arrow, { x: -248 }),
      'arrow-right': onCabinet(arrow, { x: 248, scaleX: -1 }),
      marquee: draw('marquee'),
      'paw-left': onCabinet(foxPaw, { x: -112, y: MARQUEE_Y + 54 }),
      'paw-right': onCabinet(foxPaw, { x: 112, y: MARQUEE_Y + 54 }),
      scoreboard: draw('scoreboard'),
      text_score: {},
      spine_button: 'button_spin',
      particles_coins: {},
      spine_popup: { bone: 'popup', attachment: point(), shown: null },
    },
    events: events('spin', 'fanfare', 'coin'),
    animations,
  });
}
