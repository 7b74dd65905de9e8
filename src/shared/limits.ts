import { SpineStageError } from './errors.js';

/** Far above what real projects need, and below what takes a tab down. */
export const LIMITS = Object.freeze({
  bytesPerFile: 128 * 1024 * 1024,
  /** Pixels along one side of an image. A GPU may allow fewer. */
  pageSize: 16_384,
  nestingDepth: 32,
  spinesPerLayout: 5_000,
  framesPerClip: 10_000,
  framesPerSheet: 65_536,
  /** Safari on iOS refuses a larger canvas. Over it, the resolution is lowered. */
  pixelsPerCanvas: 4096 * 4096,
  /** After so many, a skeleton or a layout jumps over the rest of a step. */
  eventsPerStep: 1_000,
});

type Wording = readonly [unit: string, remedy: string];

/** Throws a `limit` error when `amount` is over `max`. `subject` starts the message: a file or a clip. */
export function enforceMax(
  max: number,
  [unit, remedy]: Wording,
  amount: number,
  subject: string,
  url?: string,
): void {
  if (amount <= max) return;
  const [found, allowed] = [amount, max].map((count) => count.toLocaleString('en'));
  const message = `${subject} has ${found} ${unit}, over the limit of ${allowed}. ${remedy}`;
  throw new SpineStageError('limit', message, { url });
}

export function enforceFileSize(bytes: number, subject: string, url?: string): void {
  enforceMax(LIMITS.bytesPerFile, ['bytes', 'Split it, or export it smaller.'], bytes, subject, url);
}
