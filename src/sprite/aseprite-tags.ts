import { fileNameOf } from '../loading/urls.js';
import { badSheet, checkClipLength, numberOf, type SheetClip } from './frames.js';
import { lastNumberIn } from './numbered-clips.js';
import type { Tag } from './packed-page.js';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

const fromOf = (tag: Tag) => numberOf(tag.from);
const lengthOf = (tag: Tag) => numberOf(tag.to) - fromOf(tag) + 1;
const countFrom = (first: number, length: number) => Array.from({ length }, (_, step) => first + step);

/**
 * Tags count frames in the whole document, and an export may hold only some. Returns each exported frame's number in
 * the document, or `undefined` if the export is whole or the numbers cannot be inferred.
 */
export function documentNumbers(url: string, tags: readonly Tag[], names: readonly string[]) {
  if (!tags.some(({ to }) => numberOf(to) >= names.length)) return undefined;
  const numbers = names.map(lastNumberIn);

  // One tag was exported. The others may be listed all the same.
  const asLong = tags.filter((tag) => lengthOf(tag) === names.length);
  const title = `${fileNameOf(url)} ${names[0]}`.toLowerCase();
  const named = asLong.filter(({ name }) => typeof name === 'string' && title.includes(name.toLowerCase()));
  const numbered = asLong.filter((tag) => fromOf(tag) === numbers[0]);
  const [exported] = [asLong, named, numbered].find(({ length }) => length === 1) ?? [];
  if (exported) return countFrom(fromOf(exported), names.length);

  // Every tag was exported, without the untagged frames.
  const lengths = tags.map(lengthOf);
  if (lengths.every((length) => length > 0) && lengths.reduce((a, b) => a + b) === names.length) {
    return tags.flatMap((tag) => countFrom(fromOf(tag), lengthOf(tag)));
  }

  // Empty frames were left out, and the names show the gaps.
  const rises = numbers.every((number, index) => number > (numbers[index - 1] ?? -1));
  return rises && (numbers.at(-1) ?? 0) > names.length ? numbers : undefined;
}

/** The frames that a tag covers, in order. */
function spanOf(
  url: string,
  name: string,
  tag: Tag,
  frameCount: number,
  numbers?: readonly number[],
): number[] {
  const [from, to] = [fromOf(tag), numberOf(tag.to)];
  const isRange = Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from <= to;
  if (isRange && numbers) {
    // Where tags overlap, an export of each holds a frame twice.
    const indices = new Map(numbers.map((number, index) => [number, index]));
    const inside = [...indices].filter(([number]) => number >= from && number <= to);
    return inside.sort(([a], [b]) => a - b).map(([, index]) => index);
  }
  if (isRange && to < frameCount) return countFrom(from, to - from + 1);
  throw badSheet(
    url,
    `has frames 0 to ${frameCount - 1}, but its tag "${name}" runs from ${from} to ${to}. ` +
      'Export it again with every frame, including the empty ones.',
  );
}

/** With a `repeat` a tag plays that many passes and ends; a ping-pong turns on each pass. */
export function readTag(
  url: string,
  tag: Tag,
  frameCount: number,
  numbers?: readonly number[],
): [string, SheetClip] {
  const { name, direction: written } = tag;
  const repeat = numberOf(tag.repeat);
  const direction =
    typeof written === 'string' ? written.trim().toLowerCase().replace('ping-', 'ping') : 'forward';
  if (typeof name !== 'string') throw badSheet(url, 'has a tag with no name. Name it in Aseprite.');
  const pass = spanOf(url, name, tag, frameCount, numbers);
  if (!DIRECTIONS.includes(direction)) {
    throw badSheet(
      url,
      `gives the tag "${name}" the direction "${direction}". Use one of: ${DIRECTIONS.join(', ')}.`,
    );
  }

  if (direction.endsWith('reverse')) pass.reverse();
  const bounces = direction.startsWith('pingpong') && pass.length > 1;
  const cycle = bounces ? [...pass, ...pass.slice(1, -1).reverse()] : pass;
  if (!(repeat >= 1)) return [name, { frames: cycle }];

  const length = bounces ? Math.floor(repeat) * (pass.length - 1) + 1 : Math.floor(repeat) * pass.length;
  checkClipLength(name, length, url);
  const frames = Array.from({ length }, (_, step) => cycle[step % cycle.length] as number);
  return [name, { frames, loop: false }];
}
