import { SlicedStepper } from '../playback/sliced-stepper.js';
import { LIMITS } from '../shared/limits.js';
import type { AnimationDispatcher } from './animations/dispatcher.js';
import type { Instance } from './instance.js';
import { skipRounds } from './rings.js';
import { boxIn } from './spaces.js';
import { lineage, type SpineRegistry } from './spine-registry.js';

/** A long step is cut up, so that what an event starts on the way gets its share of the time. */
const LONGEST_SLICE_SECONDS = 0.05;
/** Keeps a ring of `_next_` animations that have no length from taking the whole frame. */
const SHORTEST_SLICE_SECONDS = 0.001;
/** After this many slices, a minute at most, or after too many events, a step jumps to near its end. */
const MOST_SLICES = 1200;
/** The end of such a step is played as usual, so that what its events start is under way. */
const PLAYED_END_SECONDS = 5;
const ORIGIN = { x: 0, y: 0 };

/** Moves a layout's players through time together, since what one reports may start an animation on another. */
export class Stepper extends SlicedStepper {
  readonly #registry: SpineRegistry;
  readonly #dispatcher: AnimationDispatcher;
  #stepping = false;

  constructor(registry: SpineRegistry, dispatcher: AnimationDispatcher) {
    super();
    this.#registry = registry;
    this.#dispatcher = dispatcher;
  }

  get moving(): boolean {
    for (const spine of this.#registry.spines.values()) if (isMoving(spine)) return true;
    return this.#registry.hooks.some((hooks) => hooks.isMoving?.());
  }

  step(seconds: number, seen: boolean): void {
    if (this.#stepping) return;
    const { spines, reducedMotion, baked } = this.#registry;
    for (const { player, rig } of spines.values()) {
      player.reducedMotion = reducedMotion;
      rig.baked = baked;
    }
    this.#stepping = true;
    try {
      this.#registry.deferPosing(() =>
        this.stepInSlices(seconds > 0 && seconds < Infinity ? seconds : 0, seen),
      );
    } finally {
      this.#stepping = false;
    }
    if (seen) this.show();
  }

  /** Culls the spines that are out of view, and poses the visible ones that have changed. */
  show(): void {
    for (const spine of this.#registry.spines.values()) {
      this.#cull(spine);
      if (spine.player.stale && !spine.culled) spine.player.pose();
    }
  }

  protected stepSlice(seconds: number, seen: boolean, isLast: boolean): number {
    const { spines, hooks, delegate } = this.#registry;
    let events = 0;
    for (const spine of spines.values()) {
      // A game may change a spine's `state` directly, so idle spines are skipped only under a delegate.
      if (!delegate || isMoving(spine))
        spine.player.step(seconds * spine.timeScale, seen && !spine.culled, isLast);
      spine.overlays.calls.advance(seconds * spine.timeScale);
    }
    for (const spine of spines.values()) {
      events += spine.player.reports.length;
      if (spine.player.reports.length) this.#dispatcher.takeReports(spine);
    }
    for (const each of hooks) each.advance?.(seconds);
    return events;
  }

  protected continues(left: number): boolean {
    return left > 0 && (!this.#registry.delegate || this.moving);
  }

  protected secondsToJump(left: number, events: number, slices: number): number {
    return slices >= MOST_SLICES || events >= LIMITS.eventsPerStep ? left - PLAYED_END_SECONDS : 0;
  }

  protected beginSlice(): number {
    let seconds = LONGEST_SLICE_SECONDS;
    for (const spine of this.#registry.spines.values())
      seconds = Math.min(seconds, spine.player.longestStep / spine.timeScale, secondsToStop(spine));
    return Math.max(seconds, SHORTEST_SLICE_SECONDS);
  }

  protected cutAtStop(jump: number): number {
    let seconds = jump;
    for (const spine of this.#registry.spines.values()) {
      skipRounds(this.#dispatcher, spine, jump);
      seconds = Math.min(seconds, secondsToStop(spine));
    }
    return seconds;
  }

  #cull(spine: Instance): void {
    const culled = this.#isOutOfView(spine);
    if (culled !== spine.culled) spine.rig.view.renderable = !(spine.culled = culled);
  }

  #isOutOfView({ rig: { view }, player }: Instance): boolean {
    const { delegate, container } = this.#registry;
    // A spine's slot objects can be anywhere, and so can a spine that code has taken out of the layout.
    if (!delegate?.sees || view.children.length || !lineage(view).includes(container)) return false;
    // The origin is tested first, because the reach has to be measured.
    const { display } = this.#registry.engine;
    const { x, y } = display.toLocal(container, display.toGlobal(view, ORIGIN));
    if (!Number.isFinite(x + y) || delegate.sees({ x, y, width: 0, height: 0 })) return false;
    const reach = boxIn(this.#registry, container, view, player.reach);
    return reach !== undefined && !delegate.sees(reach);
  }
}

function isMoving({ player, overlays, timeScale }: Instance): boolean {
  return player.reports.length > 0 || (timeScale > 0 && (player.moving || overlays.calls.delayed.size > 0));
}

/** A slice stops where a `_next_` is due, and where an overlay begins or ends. */
function secondsToStop({ player, overlays, timeScale }: Instance): number {
  if (timeScale === 0) return Infinity;
  let seconds = overlays.calls.secondsToStart;
  for (const each of player.playbacks)
    if (overlays.has(each) || (each.named.next && !each.passed)) seconds = Math.min(seconds, each.remaining);
  return seconds / timeScale;
}
