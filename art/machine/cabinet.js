// The drawings of the root skeleton. The cabinet's origin is the middle of its window.
import { CORAL, CREAM, GOLD, INK, NIGHT, VIOLET, WHITE } from '../drawing/colors.js';
import { lettering } from '../drawing/lettering.js';
import { at, box, circle, faded, fadeDown, fadeOut, line, path, shaded, times } from '../drawing/svg.js';

export const WINDOW = { width: 486, height: 300 };
export const REEL_SPACING = 164;

export function cabinet() {
  const reels = times(3, (index) => box((index - 1) * REEL_SPACING, 0, 158, WINDOW.height, 14, CREAM[0]));
  return [
    shaded(box(0, 228, 640, 48, 24), VIOLET, 10),
    shaded(box(0, 0, 590, 440, 56), CORAL, 14),
    faded(0.35, line('M-277-60V-160Q-277-190-256-200', WHITE, 8)),
    shaded(box(0, 0, WINDOW.width + 44, WINDOW.height + 44, 36), GOLD, 6),
    box(0, 0, WINDOW.width + 16, WINDOW.height + 16, 22, INK),
    ...reels,
    ...times(5, (index) => box((index - 2) * 34, 190, 22, 9, 4.5, CORAL[1])),
  ].join('');
}

/** Drawn over the reels, to make them look round. */
export const glass = () =>
  fadeDown(box(0, 0, WINDOW.width + 4, WINDOW.height + 4, 14), INK, [0.6, 0.12, 0, 0, 0, 0.12, 0.6]);

export const arrow = () =>
  line('M-12-15L12 0L-12 15Z', INK, 14) +
  path('M-12-15L12 0L-12 15Z', WHITE) +
  line('M-12-15L12 0L-12 15Z', WHITE, 6);

export const marquee = () =>
  shaded(box(0, 0, 500, 112, 44), GOLD, 6) +
  box(0, -1, 480, 92, 36, NIGHT[1]) +
  lettering('LUCKY FOX', 42, GOLD);

export const bulb = () => fadeOut(circle(0, 0, 17), WHITE, [1, 0.6, 0]) + circle(0, 0, 7, WHITE);

export const scoreboard = () =>
  [
    shaded(box(0, 0, 240, 140, 38), VIOLET, 8),
    box(0, 18, 212, 74, 26, INK),
    at(0, -43, lettering('SCORE', 21, [WHITE, VIOLET[1]])),
  ].join('');
