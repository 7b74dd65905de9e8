import { packColor, parseColor, WHITE } from '../../src/shared/color.js';
import type { Actor } from '../../src/stage/actor.js';
import { isRecord } from '../../src/shared/is-record.js';
import { computedColor, dependsOnPage } from '../attributes/colors.js';
import * as kinds from '../attributes/kinds.js';
import type { BaseElement } from './base-element.js';

/** Where a tween ends. Each is as the attribute of that name. */
export interface TweenValues {
  x?: number;
  y?: number;
  scale?: number | kinds.Pair;
  rotation?: number;
  alpha?: number;
  tint?: string | number;
}

export interface TweenOptions {
  /** In seconds. Default 0.3. */
  duration?: number;
  /** Seconds before it starts. */
  delay?: number;
  /** Any CSS easing. Default `linear`. */
  easing?: string;
}

type Name = keyof TweenValues;

const { number, fraction, color } = kinds;
const KINDS = { x: number, y: number, scale: kinds.scale, rotation: number, alpha: fraction, tint: color };
/** Ten steps of 0.1 s fall short of a second by less than this. */
const SLACK_SECONDS = 1e-9;

/** A tint's blue, green and red, or any other value across and down. */
function toNumbers(name: Name, value: unknown): number[] {
  if (name !== 'tint') return [value, value].flat() as number[];
  const rgb = parseColor(value)?.rgb ?? WHITE;
  return [0, 8, 16].map((shift) => ((rgb >> shift) & 255) / 255);
}

function fromNumbers(name: Name, [a = 0, b = 0, c = 0]: number[]): unknown {
  if (name === 'tint') return packColor(a, b, c, 0);
  // An easing may overshoot.
  if (name === 'alpha') return Math.min(Math.max(a, 0), 1);
  return a === b ? a : [a, b];
}

/** Moves an element's values in its actor's time. One that something else sets is left to that. */
export async function tween(
  element: BaseElement & Record<Name, unknown> & { actor: Actor },
  values: TweenValues,
  options: TweenOptions = {},
): Promise<boolean> {
  const { duration = 0.3, delay = 0, easing = 'linear' } = Object(options) as TweenOptions;
  if (!isRecord(values) || !isRecord(options) || !Number.isFinite(duration + delay) || duration < 0)
    throw new TypeError('tween() takes values and seconds, as in tween({ x: 100 }, { duration: 0.5 }).');
  if (!CSS.supports('animation-timing-function', easing))
    throw new TypeError(`tween() cannot take "${easing}" as easing. Use one of CSS's, such as ease-out.`);
  // An animation of nothing, for the browser to work out the easing.
  const timing = { duration: duration * 1000, delay: delay * 1000, easing, fill: 'both' } as const;
  const effect = new KeyframeEffect(null, null, timing);
  const playhead = new Animation(effect, null);
  const tint = dependsOnPage(values.tint) ? computedColor(element, values.tint) : values.tint;
  const tracks = new Map<Name, { from: number[]; to: number[]; end: unknown }>();
  for (const [name, value] of Object.entries(values) as [Name, unknown][]) {
    if (value === undefined) continue;
    const kind = KINDS[name] as kinds.Kind<unknown> | undefined;
    const end = kind?.parse(value);
    if (end === undefined) {
      const remedy = kind?.expects ?? Object.keys(KINDS).join(', ');
      throw new TypeError(`tween() cannot take ${JSON.stringify(value)} as ${name}. Use ${remedy}.`);
    }
    const [from, to] = name === 'tint' ? [element.actor.tint, tint] : [element[name], end];
    tracks.set(name, { from: toNumbers(name, from), to: toNumbers(name, to), end });
  }

  const { actor } = element;
  const stops = (element.tweenStops ??= new Map<string, () => void>());
  let elapsed = 0;
  return new Promise((resolve) => {
    for (const name of tracks.keys()) {
      stops.get(name)?.();
      stops.set(name, () => {
        stops.delete(name);
        tracks.delete(name);
        if (!tracks.size) actor.motions?.delete(step);
        resolve(false);
      });
    }

    function step(seconds: number): void {
      playhead.currentTime = (elapsed += seconds) * 1000;
      const isOver = elapsed + SLACK_SECONDS >= delay + duration || actor.stage?.reducedMotion;
      const share = effect.getComputedTiming().progress as number;
      for (const [name, { from, to, end }] of isOver || elapsed > delay ? tracks : []) {
        const now = from.map((start, at) => start + ((to[at] as number) - start) * share);
        element.given[name] = isOver ? end : fromNumbers(name, now);
        element.changed(name, undefined);
        if (isOver) stops.delete(name);
      }
      if (!isOver) return;
      actor.motions?.delete(step);
      resolve(true);
    }
    (actor.motions ??= new Set()).add(step);
    actor.invalidate();
  });
}
