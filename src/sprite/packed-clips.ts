import { cached } from '../shared/memo.js';
import { numberOf, badSheet, checkClipLength, type SheetClip, type SheetFrame } from './frames.js';
import type { PackedFile } from './packed-file.js';

const TAG_DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

/** An Aseprite tag. With a `repeat` it plays that many passes and ends; a ping-pong turns on each pass. */
function readTag(url: string, tag: PackedFile['tags'][number], frameCount: number): [string, SheetClip] {
  const { name, direction: written } = tag;
  const [from, to, repeat] = [numberOf(tag.from), numberOf(tag.to), numberOf(tag.repeat)];
  const direction =
    typeof written === 'string' ? written.trim().toLowerCase().replace('ping-', 'ping') : 'forward';
  if (typeof name !== 'string') throw badSheet(url, 'has a tag with no name. Name it in Aseprite.');
  if (!(Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from <= to && to < frameCount)) {
    throw badSheet(
      url,
      `has frames 0 to ${frameCount - 1}, but its tag "${name}" runs from ${from} to ${to}. ` +
        'Export it again with every frame, including the empty ones.',
    );
  }
  if (!TAG_DIRECTIONS.includes(direction)) {
    throw badSheet(
      url,
      `gives the tag "${name}" the direction "${direction}". Use one of: ${TAG_DIRECTIONS.join(', ')}.`,
    );
  }

  const pass = Array.from({ length: to - from + 1 }, (_, step) => from + step);
  if (direction.endsWith('reverse')) pass.reverse();
  const bounces = direction.startsWith('pingpong') && pass.length > 1;
  const cycle = bounces ? [...pass, ...pass.slice(1, -1).reverse()] : pass;
  if (!(repeat >= 1)) return [name, { frames: cycle }];

  const length = bounces ? Math.floor(repeat) * (pass.length - 1) + 1 : Math.floor(repeat) * pass.length;
  checkClipLength(name, length, url);
  const frames = Array.from({ length }, (_, step) => cycle[step % cycle.length] as number);
  return [name, { frames, loop: false }];
}

function readAnimation(
  url: string,
  name: string,
  list: unknown,
  indices: ReadonlyMap<unknown, number>,
): SheetClip {
  if (!Array.isArray(list))
    throw badSheet(url, `gives the animation "${name}" no list of frames. Export it again.`);
  const frames = list.map((frame) => {
    const index = indices.get(frame);
    if (index !== undefined) return index;
    throw badSheet(
      url,
      `has no frame ${JSON.stringify(frame)}, which its animation "${name}" uses. Export it again.`,
    );
  });
  return { frames };
}

/** `walk0001.png`, `walk0002.png` and so on make the clip `walk`. */
function numberedRuns(frames: readonly SheetFrame[]): [string, SheetClip][] {
  const runs = new Map<string, { index: number; number: number }[]>();
  frames.forEach(({ name }, index) => {
    const bare = name.replace(/\.[a-z]\w*$/i, '');
    const digits = /(?<!\d)\d+$/.exec(bare)?.[0];
    const stem = digits && bare.slice(0, -digits.length).replace(/[\s_./-]$/, '');
    if (stem) cached(runs, stem, () => []).push({ index, number: Number(digits) });
  });
  for (const run of runs.values()) run.sort((a, b) => a.number - b.number);
  return [...runs].flatMap(([stem, run]) =>
    run.length > 1 ? [[stem, { frames: run.map(({ index }) => index) }]] : [],
  );
}

/** The files' animations and tags. A sheet that declares none gets a clip for each run of numbered frames. */
export function readPackedClips(
  files: readonly PackedFile[],
  frames: readonly SheetFrame[],
): Map<string, SheetClip> {
  const indices = new Map(frames.map(({ name }, index) => [name, index]));
  const clips = new Map<string, SheetClip>();
  for (const { url, animations, tags } of files) {
    for (const [name, list] of animations) {
      const clip = readAnimation(url, name, list, indices);
      if (clip.frames.length && !clips.has(name)) clips.set(name, clip);
    }
    for (const tag of tags) clips.set(...readTag(url, tag, frames.length));
  }
  return clips.size ? clips : new Map(numberedRuns(frames));
}
