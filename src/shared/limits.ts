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

/** The limits that make a file fail. */
export type Limit = Exclude<keyof typeof LIMITS, 'pixelsPerCanvas' | 'eventsPerStep'>;

const WORDING: Record<Limit, [unit: string, remedy: string]> = {
  bytesPerFile: ['bytes', 'Split it, or export it smaller.'],
  pageSize: ['pixels along one side', 'Pack it with a smaller maximum page size, or scale it down.'],
  nestingDepth: ['levels of nested skeletons', 'Nest them less deeply.'],
  spinesPerLayout: ['spines', 'Look for "spine_" slots that multiply from level to level.'],
  framesPerClip: ['frames', 'Check its range, or split it into shorter clips.'],
  framesPerSheet: ['frames', 'Check its cell size, or split it into several sheets.'],
};

/**
 * Throws a `limit` error when `amount` is over a limit. `subject` starts the message: a file or a clip.
 * `max` stands in for a limit that the device sets lower.
 */
export function enforceLimit(
  limit: Limit,
  amount: number,
  subject: string,
  { url, max = LIMITS[limit] }: { url?: string; max?: number } = {},
): void {
  if (amount <= max) return;
  const [unit, remedy] = WORDING[limit];
  const [found, allowed] = [amount, max].map((count) => count.toLocaleString('en'));
  const message = `${subject} has ${found} ${unit}, over the limit of ${allowed}. ${remedy}`;
  throw new SpineStageError('limit', message, { url });
}
