import type { Bytes, Files } from '../files/trees.js';
import type { Encoding } from './texels.js';

/** The files of a result. */
export interface Bundle {
  files: Files;
  /** The one for an element's `src`. */
  entry: string;
}

/** One way to lay out a scene's images, which can then be written in any encoding. */
export interface Arrangement {
  /** How a report names it. */
  label: string;
  /** What has been done to the texels, if anything. */
  change?: 'moved' | 'scaled';
  write(encoding: Encoding): Promise<Bundle>;
}

export interface Plan {
  /** Why no lossy encoding will do, if that is so. */
  losslessFor?: string;
  /** The boldest first. Each is worked out only when it is asked for. */
  arrangements: Iterable<Arrangement> | AsyncIterable<Arrangement>;
}

/** The sizes to try for an image, as multiples of the size that it is drawn at. Resampling twice blurs some art. */
export const HEADROOMS = [1, 1.25, 1.6, 2];
/** Above this scale, shrinking a page makes its file no smaller, because each texel then holds more detail. */
export const MOST_SCALED_SHARE = 0.75;

export const bytesOf = (text: string): Bytes => new TextEncoder().encode(text);

/** The folder that holds all of some paths, with its closing slash. */
export function commonFolder(paths: Iterable<string>): string {
  const [first = [], ...others] = Array.from(paths, (path) => path.split('/').slice(0, -1));
  const depth = first.findIndex((name, at) => others.some((other) => other[at] !== name));
  return first
    .slice(0, depth < 0 ? undefined : depth)
    .map((name) => `${name}/`)
    .join('');
}

/** A bundle of files, with their paths made relative to their common folder. */
export function rooted(files: Files, entry: string): Bundle {
  const { length } = commonFolder(files.keys());
  return {
    files: new Map(Array.from(files, ([path, bytes]) => [path.slice(length), bytes])),
    entry: entry.slice(length),
  };
}
