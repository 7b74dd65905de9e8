import type { Rect } from '../ports/index.js';
import type { AnimationDispatcher } from './animations/dispatcher.js';
import type { Instance } from './instance.js';
import { boxIn } from './spaces.js';
import { lineage, type SpineRegistry } from './spine-registry.js';

/** A long step is cut up, so that what an event starts on the way gets its share of the time. */
const LONGEST_SLICE_SECONDS = 0.05;
/** Keeps a ring of `_next_` animations that have no length from taking the whole frame. */
const SHORTEST_SLICE_SECONDS = 0.001;
const ORIGIN: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** Moves a layout's players through time together, since what one reports may start an animation on another. */
export class Stepper {
  readonly #registry: SpineRegistry;
  readonly #dispatcher: Pick<AnimationDispatcher, 'takeReports'>;
  #stepping = false;

  constructor(registry: SpineRegistry, dispatcher: Pick<AnimationDispatcher, 'takeReports'>) {
    this.#registry = registry;
    this.#dispatcher = dispatcher;
  }

  get moving(): boolean {
    for (const spine of this.#registry.spines.values()) if (isMoving(spine)) return true;
    return this.#registry.hooks.some((hooks) => hooks.isMoving?.());
  }

  step(seconds: number, seen: boolean): void {
    if (this.#stepping) return;
    this.#stepping = true;
    try {
      this.#registry.unposed(() => this.#slices(seconds > 0 && seconds < Infinity ? seconds : 0, seen));
    } finally {
      this.#stepping = false;
    }
    if (seen) this.show();
  }

  /** Leaves out the spines that are out of view, and poses those of the rest that have changed. */
  show(): void {
    for (const spine of this.#registry.spines.values()) {
      this.#cull(spine);
      if (spine.player.stale && !spine.culled) spine.player.pose();
    }
  }

  #slices(seconds: number, seen: boolean): void {
    const { spines, hooks, host, reducedMotion } = this.#registry;
    for (const { player } of spines.values()) player.reducedMotion = reducedMotion;
    let left = seconds;
    do {
      const slice = Math.min(left, this.#longestSlice());
      left -= slice;
      for (const spine of spines.values()) {
        // A game may drive a spine's own state behind our back, so only under a host does a still one rest.
        if (!host || isMoving(spine))
          spine.player.step(slice * spine.timeScale, seen && !spine.culled, left === 0);
        if (!spine.overlays.idle) spine.overlays.advance(slice * spine.timeScale);
      }
      for (const spine of spines.values())
        if (spine.player.reports.length) this.#dispatcher.takeReports(spine);
      for (const each of hooks) each.advance?.(slice);
    } while (left > 0 && (!host || this.moving));
  }

  /** A slice also stops where a `_next_` is due, and where an overlay begins or ends. */
  #longestSlice(): number {
    let seconds = LONGEST_SLICE_SECONDS;
    for (const { player, overlays, timeScale } of this.#registry.spines.values()) {
      if (timeScale === 0) continue;
      seconds = Math.min(seconds, player.longestStep / timeScale);
      if (!overlays.idle) seconds = Math.min(seconds, overlays.secondsToChange / timeScale);
      for (const each of player.playbacks) {
        if (each.named.next && !each.passed) seconds = Math.min(seconds, each.remaining / timeScale);
      }
    }
    return Math.max(seconds, SHORTEST_SLICE_SECONDS);
  }

  #cull(spine: Instance): void {
    const culled = this.#isOutOfView(spine);
    if (culled !== spine.culled) spine.rig.view.renderable = !(spine.culled = culled);
  }

  #isOutOfView({ rig: { view }, player }: Instance): boolean {
    const { host, container } = this.#registry;
    // What hangs on it can be anywhere, and so can one that code has taken out of the layout.
    if (!host?.sees || view.children.length || !lineage(view).includes(container)) return false;
    const isSeen = (box: Rect | undefined) => {
      const inLayout = boxIn(this.#registry, container, view, box);
      return !inLayout || host.sees?.(inLayout);
    };
    // Its origin is the cheap way to know, since its reach has to be measured.
    return !isSeen(ORIGIN) && !isSeen(player.reach);
  }
}

function isMoving({ player, overlays, timeScale }: Instance): boolean {
  return player.reports.length > 0 || (timeScale > 0 && (player.moving || overlays.waits));
}
