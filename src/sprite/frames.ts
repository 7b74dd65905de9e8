import type { TextureFrame } from '../ports/display.js';
import type { Point, Size } from '../shared/geometry.js';
import { SpineStageError } from '../shared/errors.js';
import { enforceLimit } from '../shared/content-limits.js';
import { fileNameOf } from '../loading/urls.js';

/** One picture of a sheet. Its size is in units, before trimming; `area` and `untrimmed` are in pixels. */
export interface SheetFrame extends TextureFrame, Size {
  /** Empty for a cell of a grid. */
  name: string;
  /** Which of the sheet's images holds it. */
  page: number;
  /** Seconds, where the sheet gives each frame its own. */
  duration?: number;
  /** The pivot that the packer wrote, as a fraction of the size. */
  anchor?: Point;
}

/** An animation or a tag that a sheet declares. */
export interface SheetClip {
  frames: readonly number[];
  loop?: boolean;
}

/** What clips are compiled against. */
export interface FrameList {
  /** The sheet's file. */
  readonly url: string;
  readonly frames: readonly SheetFrame[];
  readonly clips: ReadonlyMap<string, SheetClip>;
  /** Frames to a row, where they form a grid. */
  readonly cols?: number;
}

/** `problem` is the rest of a sentence that starts with the file's name, with the cause and the remedy. */
export function badSheet(url: string, problem: string): SpineStageError {
  return new SpineStageError('bad-sheet', `${fileNameOf(url)} ${problem}`, { url });
}

export function checkFrameCount(url: string, count: number): void {
  enforceLimit('framesPerSheet', count, fileNameOf(url), url);
}

export function checkClipLength(clip: string, length: number, url?: string): void {
  enforceLimit('framesPerClip', length, `The clip "${clip}"${url ? ` of ${fileNameOf(url)}` : ''}`, url);
}

/** Packers write some numbers as text. Anything that is no number gives `NaN`. */
export function numberOf(value: unknown): number {
  return typeof value === 'number' ? value : typeof value === 'string' && value.trim() ? Number(value) : NaN;
}
