import { cached } from '../shared/memo.js';
import type { CompiledClip } from './compiled-clip.js';
import { badSheet, checkClipLength, numberOf, type FrameList } from './frames.js';

/** An index into the sheet, or the name of a packed frame. */
export type FrameKey = number | string;

export interface ClipDefaults {
  /** Frames a second. By default, the sheet's own durations, or else 12. */
  fps?: number;
  /** Default `true`. */
  loop?: boolean;
  /** The frames are those of the first direction, and each further one is a row (or column) on. */
  perDirection?: boolean;
}

export interface ClipOptions extends ClipDefaults {
  /** May be left out to override an animation that the sheet declares. */
  frames?: readonly FrameKey[];
}

export type Clips = Readonly<Record<string, readonly FrameKey[] | ClipOptions>>;

export interface ClipSetOptions extends ClipDefaults {
  clips?: Clips;
  /** The facings, in the order of the sheet's rows or columns. */
  directions?: readonly string[];
  /** Default `rows`. */
  directionsIn?: 'rows' | 'columns';
}

/** By name: one clip, or one for each direction. */
export type ClipSet = ReadonlyMap<string, CompiledClip | readonly CompiledClip[]>;

const DEFAULT_FPS = 12;

function indexOf(sheet: FrameList, clip: string, key: unknown): number {
  const { url, frames } = sheet;
  const named = typeof key === 'string' ? indexOfName(sheet, key) : undefined;
  const index = named ?? (typeof key === 'string' && /^\d+$/.test(key) ? Number(key) : key);
  if (typeof index === 'number' && frames[index]) return index;
  throw badSheet(
    url,
    `has no frame ${JSON.stringify(key)}, which the clip "${clip}" uses. Its frames are 0 to ${frames.length - 1}: ` +
      `correct the clip${sheet.cols ? ', or `size`' : ''}.`,
  );
}

const frameNames = new WeakMap<FrameList, ReadonlyMap<string, number>>();

function indexOfName(sheet: FrameList, name: string): number | undefined {
  const indexNames = () => new Map(sheet.frames.map(({ name }, index) => [name, index]));
  return name ? cached(frameNames, sheet, indexNames).get(name) : undefined;
}

function build(sheet: FrameList, name: string, keys: readonly unknown[], timing: ClipDefaults): CompiledClip {
  const fps = numberOf(timing.fps);
  if (timing.fps !== undefined && !(fps > 0 && fps < Infinity)) {
    const given = JSON.stringify(timing.fps);
    throw badSheet(sheet.url, `cannot play "${name}" at ${given} fps. Give a number above 0.`);
  }
  const frames = keys.map((key) => indexOf(sheet, name, key));
  let duration = 0;
  const ends = Float64Array.from(frames, (index) => {
    return (duration += fps ? 1 / fps : (sheet.frames[index]?.duration ?? 1 / DEFAULT_FPS));
  });
  return { name, frames, ends, duration, loop: !['false', '0'].includes(String(timing.loop)) };
}

/** The first direction's frames, moved on by a row or a column for each of the others. */
function expand(
  sheet: FrameList,
  base: CompiledClip,
  timing: ClipDefaults,
  options: ClipSetOptions,
): CompiledClip[] {
  const { directions = [], directionsIn } = options;
  const stride = directionsIn === 'columns' ? 1 : sheet.cols;
  if (!directions.length || !stride) {
    const lack = stride ? 'List the facings in `directions`' : 'Give its frames to a row as `cols`';
    throw badSheet(sheet.url, `cannot play "${base.name}" per direction. ${lack}.`);
  }
  return directions.map((direction, turn) => {
    const frames = base.frames.map((index) => index + turn * stride);
    return build(sheet, `${base.name}_${direction}`, frames, timing);
  });
}

function compile(
  sheet: FrameList,
  name: string,
  given: unknown,
  options: ClipSetOptions,
): CompiledClip | CompiledClip[] {
  const own = (Array.isArray(given) ? { frames: given } : given) as ClipOptions | null;
  const declared = own?.frames ? undefined : sheet.clips.get(name);
  const keys = own?.frames ?? declared?.frames;
  if (!own || !Array.isArray(keys) || !keys.length) {
    const remedy = 'List them, as [0, 1] or {"frames": [0, 1]}.';
    throw badSheet(sheet.url, `has no frames for the clip "${name}". ${remedy}`);
  }
  checkClipLength(name, keys.length, sheet.url);
  const timing = { fps: own.fps ?? options.fps, loop: own.loop ?? declared?.loop ?? options.loop };
  const clip = build(sheet, name, keys, timing);
  return (own.perDirection ?? (!declared && options.perDirection))
    ? expand(sheet, clip, timing, options)
    : clip;
}

/** Clips named `walk_S`, `walk_E` and so on for every direction are also the directional clip `walk`. */
function groupByDirection(
  set: Map<string, CompiledClip | readonly CompiledClip[]>,
  directions: readonly string[],
): void {
  const suffix = `_${directions[0]}`;
  for (const name of [...set.keys()].filter((name) => name.endsWith(suffix))) {
    const base = name.slice(0, -suffix.length);
    const turns = directions.map((direction) => set.get(`${base}_${direction}`));
    if (!set.has(base) && turns.every((clip) => clip && 'frames' in clip))
      set.set(base, turns as CompiledClip[]);
  }
}

/** The sheet's own animations, then the given clips, which replace any of the same name. */
export function compileClips(sheet: FrameList, options: ClipSetOptions): ClipSet {
  const given = new Map<string, unknown>([...sheet.clips.keys()].map((name) => [name, {}]));
  for (const [name, clip] of Object.entries(options.clips ?? {})) given.set(name, clip);

  const set = new Map(Array.from(given, ([name, clip]) => [name, compile(sheet, name, clip, options)]));
  if (options.directions?.length) groupByDirection(set, options.directions);
  return set;
}
