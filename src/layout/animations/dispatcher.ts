import type { DisplayNode, TimelineEvent } from '../../ports/index.js';
import { keyedValues } from '../../playback/keyed-values.js';
import type { PlaybackReport } from '../../playback/player.js';
import type { LayoutEvent } from '../delegate.js';
import type { Instance } from '../instance.js';
import type { SpineRegistry } from '../spine-registry.js';
import type { AnimationIndex, GroupKind } from './names.js';
import type { ClaimedPlayback } from './track-claims.js';

export interface AnimationOptions {
  /** Starts again even if it is still running. */
  restart?: boolean;
  /** Seconds of crossfade, in place of `animations.mix`. */
  mix?: number;
  /** Whether it loops, whatever its name says. */
  loop?: boolean;
}

/** A named listener gets the event's payload. One for `'*'` gets the values keyed in the timeline. */
export type LayoutEventData = Partial<TimelineEvent> & { eventName: string } & Record<string, unknown>;

export type LayoutEventListener<Node = DisplayNode> = (
  spineID: string | undefined,
  spine: Node | undefined,
  data: LayoutEventData,
) => void;

export type SpineAnimation = [spine: Instance, animation: string];

/** Starts animations, and acts on what they report: their events, their ends and their `_next_`. */
export class AnimationDispatcher {
  readonly listeners = new Map<string, Set<LayoutEventListener>>();
  /** The states played and not stopped since, oldest first. */
  readonly states = new Set<string>();
  mix = 0;
  readonly #registry: SpineRegistry;
  readonly #indexes = new Set<AnimationIndex>();
  #cause: ClaimedPlayback | undefined;

  constructor(registry: SpineRegistry) {
    this.#registry = registry;
    registry.use({
      created: (spine) => this.#index(spine),
      reset: (keepListeners) => {
        this.states.clear();
        this.#indexes.clear();
        if (!keepListeners) this.listeners.clear();
      },
    });
  }

  /** The animations that match a name, on the given spines or else on all. */
  members(kind: GroupKind, name: string, spines?: Iterable<Instance>): SpineAnimation[] {
    const candidates = spines ?? (this.#isAuthored(kind, name) ? this.#registry.spines.values() : []);
    return [...candidates].flatMap((spine) =>
      spine.tracks.names.members(kind, name).map((animation): SpineAnimation => [spine, animation]),
    );
  }

  playState(name: string, options?: AnimationOptions, spines?: Iterable<Instance>): Promise<void> {
    const members = this.members('state', name, spines);
    if (members.length) {
      this.states.delete(name);
      this.states.add(name);
    }
    return this.play(members, options);
  }

  /** Resolves when all have played once. */
  async play(members: readonly SpineAnimation[], options?: AnimationOptions): Promise<void> {
    const playing = members.flatMap(
      ([spine, animation]) => this.start(spine, animation, options)?.done ?? [],
    );
    if (members.length) this.#registry.pose();
    await Promise.all(playing);
  }

  /** Returns `undefined` if nothing was started. The caller poses the spine. */
  start(spine: Instance, name: string, options: AnimationOptions = {}): ClaimedPlayback | undefined {
    const { restart = false, mix = this.mix } = options;
    const { reducedMotion } = this.#registry;
    const animation = spine.tracks.names.all.get(name);
    if (!animation || !this.#registry.holds(spine)) return undefined;
    spine.paused = false;
    if (!restart && spine.tracks.find(name)?.running) return undefined;

    // Animations that start each other in a ring are a loop. Taken straight to their ends, they would flicker.
    const causes = reducedMotion && this.#cause ? [...this.#cause.causes, this.#cause.animation] : [];
    if (causes.includes(name)) return undefined;
    const playback = spine.tracks.play(animation, reducedMotion ? 0 : mix, options.loop);
    playback.causes = causes;
    this.#registry.log(`"${spine.id}" plays "${name}" on track ${playback.track}.`);
    return playback;
  }

  /** Calls the delegate and the listeners, then plays `event_<name>/`. */
  raise(event: LayoutEvent, payload?: object): Promise<void> {
    const registry = this.#registry;
    registry.log(`Event "${event.name}" from ${event.source}.`);
    registry.guard(() => registry.delegate?.event?.(event));
    if (event.name !== '*')
      this.#callListeners(event.name, event.spineId, { ...payload, eventName: event.name });
    return this.play(this.members('event', event.name));
  }

  /** Handles a spine's queued reports. Reports that this causes wait for the next call. */
  takeReports(spine: Instance): void {
    for (const report of spine.player.reports.splice(0)) {
      const { left, shown } = report.playback;
      if (report.type === 'passed') report.playback.resolve();
      if (left && (left === 'stopped' || !shown || report.type === 'passed')) continue;
      if (!this.#registry.holds(spine)) break;
      this.#cause = report.playback;
      this.#act(spine, report);
    }
    this.#cause = undefined;
  }

  #index({ sourceId, tracks: { names } }: Instance): void {
    if (this.#indexes.has(names)) return;
    this.#indexes.add(names);
    for (const { name, group } of names.all.values()) {
      const kind = !group && /^(state|event)_/.exec(name)?.[1];
      if (!kind) continue;
      const message = `The animation "${name}" of "${sourceId}" names no ${kind}. Rename it, as in "${kind}_win".`;
      this.#registry.warn({ code: 'bad-name', message });
    }
  }

  /** Most events have no animation. A crowd fires many, so this checks each skeleton and not each spine. */
  #isAuthored(kind: GroupKind, name: string): boolean {
    for (const index of this.#indexes) if (index.members(kind, name).length) return true;
    return false;
  }

  #act(spine: Instance, report: PlaybackReport<ClaimedPlayback>): void {
    const registry = this.#registry;
    const { type, playback } = report;
    const { animation, track, named } = playback;
    const spineId = spine.id;
    if (type === 'timeline') {
      const { name } = report.event;
      registry.hooks.some((hooks) => hooks.timelineEvent?.(spine, animation, report.event));
      void this.raise({ ...keyedValues(report.event), source: 'timeline', spineId, animation });
      this.#callListeners('*', spineId, { ...report.event, eventName: name });
    } else if (type !== 'passed')
      registry.guard(() => registry.delegate?.playback?.(type, { animation, track, spineId }));
    else if (named.next) void this.play(this.members('name', named.next));
  }

  #callListeners(name: string, spineId: string | undefined, data: LayoutEventData): void {
    const view = spineId === undefined ? undefined : this.#registry.spines.get(spineId)?.rig.view;
    for (const listener of [...(this.listeners.get(name) ?? [])])
      this.#registry.guard(() => listener(spineId, view, data));
  }
}
