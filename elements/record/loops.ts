// Which loops a recording has, and how long it must be to end where it began.
import { parseProgram } from '../../src/playback/program.js';
import { unknownName } from '../../src/shared/errors.js';
import type { BaseElement } from '../base/base-element.js';
import { childrenOf } from '../base/tree.js';
import { refuse } from './options.js';
import { isSkeleton, isSprite } from './recordable.js';

/** The longest recording that is made so that loops of different lengths all end together. */
const MAX_COMMON_SECONDS = 10;
/** Ends this near to each other count as one. An export's times are rounded to four decimals. */
const SLACK_SECONDS = 0.004;
const TRACKS = 16;

function checkNames(kind: string, names: readonly string[], known: readonly string[], file: string): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new RangeError(unknownName(kind, unknown, known, file).message);
}

/** The properties that make a copy of a loaded element loop `asked`, or else what the element loops. */
export function loopingProperties(element: BaseElement, asked: string | undefined): object {
  if (isSkeleton(element) && element.actor.rig) {
    const { rig, name } = element.actor;
    const text = asked ?? (element.animation || (rig.current(0)?.animation ?? ''));
    // Only the last animation of a queue loops.
    const names = parseProgram(text, rig.info).flatMap((queue) => queue.slice(-1));
    checkNames('animation', names.filter(Boolean), element.animations, name);
    return { animation: names.join(', ') };
  }
  if (isSprite(element)) {
    const clip = asked ?? element.clip;
    checkNames('clip', clip ? [clip] : [], element.clipNames, element.actor.name);
    return { clip, direction: element.direction };
  }
  return asked === undefined ? {} : refuse('an animation only on a <spine-anim> or a <sprite-anim>', asked);
}

/** The lengths of all that an element and its children play, in seconds of the element's own time. */
function lengthsIn(element: BaseElement): number[] {
  const rig = isSkeleton(element) ? element.actor.rig : undefined;
  const onTrack = (_: unknown, track: number) =>
    rig?.info.animations.get(rig.current(track)?.animation ?? '') ?? 0;
  const own = isSprite(element) ? [element.duration] : rig ? Array.from({ length: TRACKS }, onTrack) : [];
  const inner = [...childrenOf(element)].flatMap((child) => {
    const { speed = 1, paused } = child.given as { speed?: number; paused?: boolean };
    return paused || !speed ? [] : lengthsIn(child).map((seconds) => seconds / speed);
  });
  return [...own, ...inner].filter(Boolean);
}

/** When every loop is back at its start. If that is too far off, when the longest is. 0 for a still. */
export function loopSeconds(element: BaseElement): number {
  const lengths = lengthsIn(element);
  const longest = Math.max(0, ...lengths);
  const endsAll = (seconds: number) =>
    lengths.every((length) => Math.abs(seconds - length * Math.round(seconds / length)) < SLACK_SECONDS);
  for (let seconds = longest; seconds && seconds <= MAX_COMMON_SECONDS; seconds += longest)
    if (endsAll(seconds)) return seconds;
  return longest;
}
