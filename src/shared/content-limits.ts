// The limits on what is inside sheets and layouts, whose wording a lone skeleton does not download.
import { enforceMax, LIMITS } from './limits.js';

const WORDING = {
  nestingDepth: ['levels of nested skeletons', 'Nest them less deeply.'],
  spinesPerLayout: ['spines', 'Look for "spine_" slots that multiply from level to level.'],
  framesPerClip: ['frames', 'Check its range, or split it into shorter clips.'],
  framesPerSheet: ['frames', 'Check its cell size, or split it into several sheets.'],
} as const;

export function enforceLimit(
  limit: keyof typeof WORDING,
  amount: number,
  subject: string,
  url?: string,
): void {
  enforceMax(LIMITS[limit], WORDING[limit], amount, subject, url);
}
