// Each part is drawn about the point where it joins its parent.
import {
  BARK,
  BLUSH,
  CORAL,
  CREAM,
  GOLD,
  INK,
  MINT,
  NIGHT,
  ORANGE,
  SKY,
  SNOW,
  VIOLET,
  WHITE,
} from '../drawing/colors.js';
import { at, box, circle, ellipse, faded, line, mirrored, path, shaded } from '../drawing/svg.js';

export const COATS = {
  default: { fur: ORANGE, bib: CREAM, socks: BARK, scarf: MINT },
  arctic: { fur: SNOW, bib: [WHITE, SNOW[0]], socks: SKY, scarf: CORAL },
  midnight: { fur: VIOLET, bib: CREAM, socks: [VIOLET[1], NIGHT[0]], scarf: GOLD },
};

export const EYE = { x: 38, y: -78 };

const HEAD = path(
  'M0-138C52-138 82-108 88-74C91-60 98-52 106-47Q110-44 107-39C92-12 54 6 0 6C-54 6-92-12-107-39Q-110-44-106-47C-98-52-91-60-88-74C-82-108-52-138 0-138Z',
);
const CHEEKS = path('M-130-46C-84-58-44-60-20-46Q0-36 20-46C44-60 84-58 130-46V20H-130Z');

/** The head with no face. `turn` moves its markings sideways, for a three-quarter view. */
export function skull({ fur, bib }, turn) {
  const tuft = path('M-22-130Q-16-152 2-156Q-3-147 2-142Q10-152 24-150Q16-142 18-130Z', fur[0]);
  const chin = path('M-120-36C-90-14-54-2 0-2C54-2 90-20 112-52V20H-120Z', bib[1]);
  const cheeks = at(turn, 0, shaded(CHEEKS, bib, 0));
  return at(turn / 2, 0, tuft) + shaded(HEAD, fur, 9, cheeks, chin);
}

export const snout = () =>
  mirrored(faded(0.55, ellipse(60, -40, 13, 8, BLUSH))) +
  path('M-11-46Q0-51 11-46Q14-43 10-39Q0-29-10-39Q-14-43-11-46Z', INK) +
  faded(0.6, ellipse(-3, -45, 4, 1.6, WHITE));

export const head = (coat, turn) =>
  skull(coat, turn) + at(turn, 0, mirrored(ellipse(EYE.x - 4, -110, 9, 5, coat.bib[0])), snout());

export function ear({ fur, bib, socks }) {
  const outline = path('M-32 14C-36-24-22-58-5-76Q0-81 5-76C22-58 36-24 32 14Z');
  const tip = path('M-30-48L-12-54L0-46L12-54L30-48V-90H-30Z', socks[1]);
  return shaded(outline, fur, 7, tip, path('M-17 14C-19-10-10-28 0-38C10-28 19-10 17 14Z', bib[1]));
}

export const eye = () => ellipse(0, -1.5, 18.5, 21.5, INK) + ellipse(0, 0, 17.5, 20, WHITE);
export const pupil = () => circle(0, 0, 12.5, INK);
export const glint = () => circle(-3, -5, 4.2, WHITE) + circle(5, 4, 1.8, WHITE);
export const eyelid = ({ fur }) => ellipse(0, -1, 20, 23, fur[0]) + line('M-14 5Q0-11 14 5', INK, 5);

export const smile = () => line('M0-35V-29M-17-28Q-8-19 0-29Q8-19 17-28', INK, 3.2);

export function grin() {
  const mouth = path('M-15-26Q-6-23 0-29Q6-23 15-26Q13-6 0-6Q-13-6-15-26Z');
  return shaded(mouth, [INK, INK], 0, ellipse(0, -7, 10, 9, BLUSH)) + smile();
}

export function body({ fur, bib }) {
  const outline = path('M0-100C30-100 44-64 48-28C51 4 30 18 0 18C-30 18-51 4-48-28C-44-64-30-100 0-100Z');
  return shaded(outline, fur, 8, ellipse(10, -30, 28, 40, bib[0]));
}

/** Points along x, so that it can be aimed. */
export function arm({ fur, socks }) {
  const outline = path('M0-13L46-14A14 14 0 0 1 46 14L0 13A13 13 0 0 1 0-13Z');
  return shaded(outline, [fur[1], fur[1]], 0, shaded(box(56, 0, 44, 40, 10), socks, 0));
}

export function leg({ fur, socks }) {
  const outline = path('M-17 0A17 17 0 0 1 17 0L14 38C34 38 36 60 22 60H-4Q-14 60-14 50Z');
  return shaded(
    outline,
    [fur[1], fur[1]],
    0,
    box(8, 46, 64, 38, 0, socks[0]),
    box(8, 60, 64, 9, 0, socks[1]),
  );
}

/** Points along x, upside down: its bone turns it over. */
export function tail({ fur, bib }) {
  const outline = path(
    'M-6 0C-6-14 30-44 76-44C116-44 144-18 160 16Q162 22 155 21C128 20 112 38 72 36C34 34-6 14-6 0Z',
  );
  const tip = path('M112-50L98-26L114-18L96-2L112 6L98 22L106 44H170V-50Z', bib[0]);
  return shaded(outline, fur, -9, tip);
}

export const scarf = (coat) => shaded(path('M-42-10H42Q52 6 40 16Q0 32-40 16Q-52 6-42-10Z'), coat.scarf, 6);

export function scarfEnd(coat) {
  const outline = path('M0-8Q30-16 58-14Q63-13 62-8L60 12Q59 17 54 16Q26 10 0 8Z');
  return shaded(outline, coat.scarf, -4, faded(0.8, line('M42-20L40 20M51-20L49 20', WHITE, 3.5)));
}

export const paw = ({ socks }) =>
  shaded(box(0, 0, 46, 34, 17), socks, 4, line('M-7 6V18M7 6V18', socks[1], 3));

export const shadow = (width) => faded(0.22, ellipse(0, 0, width / 2, width / 12, INK));
