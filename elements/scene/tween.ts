import { packColor, parseColor, WHITE } from '../../src/shared/color.js';
import type { Actor } from '../../src/stage/actor.js';
import { isRecord } from '../../src/shared/is-record.js';
import { dependsOnPage } from '../attributes/colors.js';
import { color, fraction, number, scale, type Kind, type Pair } from '../attributes/kinds.js';
import { computedColor } from '../attributes/read-color.js';
import type { BaseElement } from '../base/base-element.js';
import { easingOf } from './easing.js';
import { supportsCss } from '../base/simulated-dom.js';

/** Where a tween ends. Each is as the attribute of that name. */
export interface TweenValues {
  x?: number;
  y?: number;
  scale?: number | Pair;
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

const KINDS = { x: number, y: number, scale, rotation: number, alpha: fraction, tint: color };
/** Ten steps of 0.1 s fall short of a second by less than this. */
const SLACK_SECONDS = 1e-9;

const mix = (from: number, to: number, share: number) => from + (to - from) * share;

type Owner = BaseElement & Record<Name, unknown> & { actor: Actor };

/** One value that a tween moves. An easing may overshoot, and take the share of the way past 0 or 1. */
interface Track {
  readonly name: Name;
  readonly end: unknown;
  show(share: number): void;
}

function write(element: Owner, name: Name, value: unknown): void {
  element.given[name] = value;
  element.changed(name, undefined);
}

function interpolator(element: Owner, name: Name, from: unknown, to: unknown): Track['show'] {
  const { actor, given } = element;
  if (name === 'tint') {
    const [start, end] = [from, to].map((value) => parseColor(value)?.rgb ?? WHITE) as [number, number];
    const channel = (shift: number, share: number) =>
      mix((start >> shift) & 255, (end >> shift) & 255, share) / 255;
    return (share) =>
      write(element, name, packColor(channel(0, share), channel(8, share), channel(16, share), 0));
  }
  const [x, y] = [from, from].flat() as [number, number];
  const [toX, toY] = [to, to].flat() as [number, number];
  // Hundreds may slide or fade in a frame, so those values go straight to the actor.
  if (name === 'alpha')
    return (share) => (given.alpha = actor.alpha = Math.min(Math.max(mix(x, toX, share), 0), 1));
  return (share) => {
    const value = mix(x, toX, share);
    // A lone element's `x` and `y` also move its view, so they take the usual path.
    const isStaged = actor.stage?.subject !== actor;
    if (name === 'x' && isStaged) given.x = actor.x = value;
    else if (name === 'y' && isStaged) given.y = actor.y = value;
    else write(element, name, x === y && toX === toY ? value : [value, mix(y, toY, share)]);
  };
}

/**
 * Moves an element's values in its actor's time. A value that something else sets meanwhile leaves the tween. `before`
 * has the element's values as they were at the call, since this code may have had to load first.
 */
export async function tween(
  element: Owner,
  before: BaseElement['given'],
  values: TweenValues,
  options: TweenOptions = {},
): Promise<boolean> {
  const { duration = 0.3, delay = 0, easing = 'linear' } = Object(options) as TweenOptions;
  if (!isRecord(values) || !isRecord(options) || !Number.isFinite(duration + delay) || duration < 0)
    throw new TypeError('tween() takes values and seconds, as in tween({ x: 100 }, { duration: 0.5 }).');
  if (!supportsCss('animation-timing-function', easing))
    throw new TypeError(`tween() cannot take "${easing}" as easing. Use one of CSS's, such as ease-out.`);
  const ease = easingOf(easing);
  const tint = dependsOnPage(values.tint) ? computedColor(element, values.tint) : values.tint;
  let tracks: Track[] = [];
  for (const [name, value] of Object.entries(values) as [Name, unknown][]) {
    if (value === undefined) continue;
    const kind = KINDS[name] as Kind<unknown> | undefined;
    const end = kind?.parse(value);
    if (end === undefined) {
      const remedy = kind?.expects ?? Object.keys(KINDS).join(', ');
      throw new TypeError(`tween() cannot take ${JSON.stringify(value)} as ${name}. Use ${remedy}.`);
    }
    const [from, to] = name === 'tint' ? [element.actor.tint, tint] : [element[name], end];
    tracks.push({ name, show: interpolator(element, name, from, to), end });
  }

  const { actor } = element;
  const stops = (element.tweenStops ??= new Map<string, () => void>());
  let elapsed = 0;
  return new Promise((resolve) => {
    for (const { name } of tracks) {
      stops.get(name)?.();
      stops.set(name, () => {
        stops.delete(name);
        tracks = tracks.filter((track) => track.name !== name);
        if (!tracks.length) actor.clock.motions?.delete(step);
        resolve(false);
      });
    }

    for (const { name } of tracks) if (element.given[name] !== before[name]) stops.get(name)?.();

    function step(seconds: number): void {
      elapsed += seconds;
      const isOver = elapsed + SLACK_SECONDS >= delay + duration || actor.stage?.reducedMotion;
      if (!isOver) {
        if (elapsed <= delay) return;
        const share = ease((elapsed - delay) / duration);
        for (const track of tracks) track.show(share);
        return;
      }
      for (const { name, end } of tracks) {
        write(element, name, end);
        stops.delete(name);
      }
      actor.clock.motions?.delete(step);
      resolve(true);
    }
    (actor.clock.motions ??= new Set()).add(step);
    actor.invalidate();
  });
}
