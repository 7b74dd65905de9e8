import type { Size } from '../../src/ports/index.js';
import { parseColor } from '../../src/shared/color.js';

export type RecordingType = 'image/gif' | 'image/apng' | 'video/webm';

export interface RecordOptions {
  /** The animation of a `<spine-anim>` or the clip of a `<sprite-anim>`. By default, the one that it is set to play. */
  animation?: string;
  /** Default `image/gif`. */
  type?: RecordingType;
  /** Frames a second, 30 by default. A GIF has at most 50. */
  fps?: number;
  /** In pixels, by default those of the box. With one of the two, the other keeps the shape of the box. */
  width?: number;
  height?: number;
  /** A CSS colour. By default the element's own, or else none. */
  background?: string;
  /** In seconds. By default, until all that loops is back at its start. A layout needs it. */
  duration?: number;
  /** Called with the progress, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** What an encoder is told before the first frame. */
export interface Film extends Size {
  frames: number;
  /** Of each frame. */
  seconds: number;
  isOpaque: boolean;
}

/** Makes a file of frames, which it draws by stepping through the iterable. */
export type Encoder = (pictures: AsyncIterable<ImageData>, film: Film) => Promise<BlobPart>;

/** The longest side of a canvas that every GPU takes. */
export const MAX_SIDE = 4096;
const LIMITS = { width: MAX_SIDE, height: MAX_SIDE, fps: 240, duration: 600 };

export function refuse(wanted: string, given: unknown): never {
  const shown = typeof given === 'number' ? given : JSON.stringify(given);
  throw new RangeError(`record() takes ${wanted}, and was given ${shown}.`);
}

export function checkOptions(options: RecordOptions): void {
  if (typeof options !== 'object' || !options) refuse("options, as in { animation: 'run' }", options);
  for (const [name, limit] of Object.entries(LIMITS)) {
    const value = options[name as keyof typeof LIMITS] ?? 1;
    if (!(Number.isFinite(value) && value > 0 && value <= limit))
      refuse(`a ${name} above 0 and up to ${limit}`, value);
  }
  const { background } = options;
  if (background && !parseColor(background)) refuse('a CSS colour as its background', background);
}

/** A frame's length in whole units, rounded so that the errors do not add up over the loop. */
export function delayOf(frame: number, seconds: number, unitsPerSecond: number): number {
  const startOf = (index: number) => Math.round(index * seconds * unitsPerSecond);
  return startOf(frame + 1) - startOf(frame);
}
