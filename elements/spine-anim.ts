import { skeletons } from '../src/bundles/lazy-spine.js';
import { keyedValues } from '../src/playback/keyed-values.js';
import { onceLoaded, Scope, type Lease } from '../src/loading/lease.js';
import type { LoadedExport } from '../src/loading/load-export.js';
import { prefetchExport } from '../src/loading/prefetch-export.js';
import type { SkeletonFrame } from '../src/playback/skeleton-framing.js';
import { sessionCode, SkeletonActor } from '../src/playback/skeleton-actor.js';
import type { PlaybackEvent } from '../src/playback/skeleton-session.js';
import type { DeclaredTrack } from '../src/playback/declarations.js';
import type { PlayRequest } from '../src/playback/play-request.js';
import type { CoreObject, Point, TimelineEvent } from '../src/ports/index.js';
import { locateBone, type BoneOptions } from '../src/stage/locate-bone.js';
import { pathsOf } from '../src/stage/rig-parts.js';
import { lazy } from '../src/shared/lazy.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import { EVERYTHING, type BaseElement, type Changes } from './base/base-element.js';
import { DrawableElement } from './base/drawable-element.js';
import type { Info } from './base/events.js';
import { Feature } from './base/feature.js';
import type { LoadRequest } from './base/source-owner.js';
import { childrenOf } from './base/tree.js';
import { takeTurn } from './base/turns.js';
import { flushUpdates } from './base/updates.js';
import { keepInertia } from './features/inertia.js';
import type { AnimOwner, NameDefiner } from './spine-anim/owner.js';

const skinPages = lazy('atlases of several pages', () => import('./spine-anim/skin-pages.js'));

/** Three numbers or more are a rectangle with a mistake in it. */
const animationNames: kinds.Kind<string> = {
  expects: 'animation names with commas between',
  parse: (input) =>
    typeof input === 'string' && !/^\s*$|^\s*[[{]|^([\s,]*-?[\d.]+\b){3}/.test(input) ? input : undefined,
};

const EXTRAS = new Feature<AnimOwner>(lazy('<spine-anim>', () => import('./spine-anim/extras.js')));

const ALL_BUT_TIME: Changes<SpineAnimElement> = { has: (name) => name !== 'time' };

/**
 * One Spine skeleton, from any export of Spine 2 to 4.3.
 *
 * @tag spine-anim
 * @slot - Drawable elements that move with it or hang on its slots, `<spine-track>`, `<spine-blend>`, `<spine-state>`, `<spine-bone>`, `<spine-slot>`, `<spine-constraint>` and `<spine-html>`.
 * @csspart controls - The bar of `controls`.
 * @csspart button - In a stage or beside `controls`, the focusable `<button>` of `click-animation`, which shows only its focus ring.
 * @fires spine-event - The playhead passed an event in a timeline.
 * @fires spine-start - An animation began.
 * @fires spine-loop - A loop finished a cycle.
 * @fires spine-complete - An animation that does not loop reached its end.
 * @fires spine-sound - With `sounds`, a timeline asked for a sound. Cancelling it silences the built-in player.
 */
export class SpineAnimElement extends DrawableElement<LoadedExport> {
  /** @internal */
  static override readonly tag = 'spine-anim';

  /** The skeleton, as JSON or binary. */
  @attribute(kinds.url, '') declare src: string;
  /** The atlas, where it is not found beside the skeleton. Several have commas between. */
  @attribute(kinds.url, '') declare atlas: string;
  /** URLs by page name, as JSON, for pages that a bundler has renamed. */
  @attribute(kinds.urlsByName) declare images: Readonly<Record<string, string>> | undefined;
  /** Whether the pages are premultiplied, overriding what the atlas, the file names and the pixels say. */
  @attribute(kinds.trueOrFalse) declare pma: boolean | undefined;
  /** `run`; a queue, `jump > run`; parallel tracks, `run, aim`. Without it, the setup pose. */
  @attribute(kinds.text, '') declare animation: string;
  /** Plays the last of a queue once, where it would loop. */
  @attribute(kinds.flag, false) declare once: boolean;
  /** Seconds of crossfade between animations. */
  @attribute(kinds.notNegative, 0.2) declare mix: number;
  /** Crossfades by pair, in place of `mix`: `run > jump: 0.05; * > idle: 0.4`. */
  @attribute(kinds.text, '') declare mixes: string;
  /** Holds the playhead at a fraction of the way, where 1 is the last frame. `scroll` and `pointer` follow those. */
  @attribute(kinds.either(kinds.fraction, kinds.oneOf('scroll', 'pointer')))
  declare scrub: number | 'scroll' | 'pointer' | undefined;
  /** An animation that loops in place of `animation` while the pointer is over it. */
  @attribute(kinds.text, '') declare hoverAnimation: string;
  /** An animation that plays once for each click. It makes the element a button, for the keyboard too. */
  @attribute(kinds.text, '') declare clickAnimation: string;
  /** A bone whose travel moves the element's `x` and `y`, and not the pose. `hip x` takes one axis. */
  @attribute(kinds.text, '') declare rootMotion: string;
  /** Shows play, pause and a timeline, as on `<video>`. */
  @attribute(kinds.flag, false) declare controls: boolean;
  /** Plays its events as sounds, from this folder. Bare, each event's audio file is looked for beside `src`. */
  @attribute(kinds.bare(kinds.url, '')) declare sounds: string | undefined;
  /** Silences its `sounds`. */
  @attribute(kinds.flag, false) declare muted: boolean;
  /** The volume of its `sounds`, from 0 to 1. */
  @attribute(kinds.fraction, 1) declare volume: number;
  /** Seeks. The property reads the playhead. */
  @attribute(kinds.notNegative, 0, { read: (element: SpineAnimElement) => element.current.time })
  declare time: number;
  /** One skin, or several with commas between. */
  @attribute(kinds.text, '') declare skin: string;
  /** How hard its physics constraints are shaken when it moves, or its box does. 0 turns that off. */
  @attribute(kinds.notNegative, 1) declare inertia: number;
  /**
   * What is framed. With `auto`, a lone element eases out to hold whatever plays. Or the `first` animation given, the
   * `current` one, `all`, some as `idle, jump`, or `x y width height`.
   */
  @attribute(
    kinds.either(kinds.either(kinds.oneOf('auto', 'first', 'current', 'all'), kinds.rect), animationNames),
    'auto',
  )
  declare bounds: SkeletonFrame;
  /** Plays from frames that are sampled once and shared with identical elements, or if `false` never does. By default only a large crowd is baked. */
  @attribute(kinds.flag) declare baked: boolean | undefined;

  readonly actor = new SkeletonActor();

  /** @internal */
  declare onTimelineEvent?: (animation: string, event: TimelineEvent) => void;

  #tracks: Set<object> | undefined;
  #tracksChanged = false;
  /** Set while the code for its blends and states loads. The attributes that may name them wait for that. */
  #defining: Promise<void> | undefined;

  constructor() {
    super();
    this.actor.onEvent = (event) => this.#relay(event);
  }

  /** The names of its animations. */
  get animations(): string[] {
    return [...(this.current.rig?.info.animations.keys() ?? [])];
  }

  /** The names of its skins. */
  get skins(): string[] {
    return [...(this.current.rig?.info.skins ?? [])];
  }

  /** The names of its slots. */
  get slots(): string[] {
    flushUpdates();
    return pathsOf(this.actor, 'slot');
  }

  /** The names of its bones. */
  get bones(): string[] {
    flushUpdates();
    return pathsOf(this.actor, 'bone');
  }

  /** The Spine core's own `Skeleton`. Once it is taken, the element poses it in every frame. */
  get skeleton(): CoreObject | undefined {
    return this.current.session?.expose()?.skeleton;
  }

  /** The Spine core's own `AnimationState`. Once it is taken, the element applies it in every frame. */
  get animationState(): CoreObject | undefined {
    return this.current.session?.expose()?.state;
  }

  /** The length in seconds of the animation that is playing. */
  get duration(): number {
    return this.current.duration;
  }

  /** The Pixi and renderer that draw it, the export's Spine version, and the runtime that read it. */
  override get info(): Info {
    const { rig, source, engine } = this.current;
    const runtime = rig && engine?.spine.runtimeOf(rig.data)?.minor;
    return { ...super.info, ...(source?.version && { spine: source.version }), ...(runtime && { runtime }) };
  }

  /**
   * Plays an animation, once by default, and then returns to `animation`. It waits for the load.
   * Resolves with `true` at the end, or a loop's first, and with `false` if it is interrupted or removed.
   */
  async play(name: string, options?: PlayRequest): Promise<boolean> {
    if (this.status !== 'ready' || !this.actor.rig || this.#defining) {
      const call = { track: options?.track ?? 0 };
      this.actor.waitingPlays.add(call);
      const isLoaded = await this.whenLoaded();
      if (!this.actor.waitingPlays.delete(call) || !isLoaded) return false;
    }
    return this.current.session?.play(name, options ?? {}) ?? false;
  }

  /** Ends what `play()` began, on one track or on all, and returns to what is declared. */
  stop(track?: number): void {
    this.current.stop(track);
  }

  /** Calls back in every frame, after the animations are applied and before world transforms. Returns its remover. */
  addPoseCallback(callback: () => void): () => void {
    if (typeof callback !== 'function') throw new TypeError('addPoseCallback() takes a function.');
    return this.actor.addPoseCallback(callback);
  }

  /** Where a bone is drawn, in the element's own units, or with `space: 'world'` in the world's. */
  bonePosition(bone: string, options?: BoneOptions): Point | undefined {
    return locateBone(this.current, bone, options);
  }

  /** @internal */
  override forgetSeek(): void {
    super.forgetSeek();
    for (const track of this.#tracks ?? []) (track as BaseElement).forgetSeek();
  }

  /** A child declares a track, has changed it, or takes it back. @internal */
  bindTrack(track: DeclaredTrack, isDeclared: boolean): void {
    (this.#tracks ??= new Set())[isDeclared ? 'add' : 'delete'](track);
    this.#tracksChanged = true;
    this.requestUpdate();
  }

  /** @internal */
  override get sourceKey(): readonly unknown[] | undefined {
    return this.src ? [this.src, this.atlas, this.pma, this.images] : undefined;
  }

  /** @internal */
  override get loadsSpine(): boolean {
    return true;
  }

  /** @internal */
  override async load(request: LoadRequest): Promise<Lease<LoadedExport>> {
    const lease = await this.#loadExport(request);
    await this.#defining;
    return onceLoaded(lease, this.#readyToShow(lease.value, request), request.signal);
  }

  async #readyToShow(loaded: LoadedExport, request: LoadRequest): Promise<void> {
    if (loaded.latePages) await (await skinPages.load()).fetchWornPages(this, loaded, request);
    // Stills, as in a gallery, may appear a few at a time. Elements that play must start together.
    if (!this.paused || this.stageParent) return;
    await this.host.engines.prepare(loaded);
    await takeTurn();
  }

  /** Which of several pages are fetched depends on the element's skin. @internal */
  canShare({ latePages }: LoadedExport): boolean {
    return !latePages;
  }

  async #loadExport(request: LoadRequest): Promise<Lease<LoadedExport>> {
    const { src } = this;
    const options = {
      ...request,
      atlas: this.atlas || undefined,
      pma: this.pma,
      pages: this.images,
      defersPages: true,
    };
    if (skeletons.module) return skeletons.module.loadExport(src, options);
    const scope = new Scope();
    prefetchExport(src, options, scope);
    try {
      const [{ loadExport }] = await Promise.all([skeletons.load(), sessionCode.load()]);
      return await loadExport(src, options);
    } finally {
      scope.end();
    }
  }

  /** @internal */
  override show(loaded: LoadedExport | undefined, isSameSrc: boolean): void {
    const { actor } = this;
    const goesOn = isSameSrc && loaded !== undefined;
    // The old rig goes first: the names in the attributes are meant for the new one.
    if (goesOn) actor.swap(undefined);
    else actor.source = undefined;
    this.#direct(goesOn ? ALL_BUT_TIME : EVERYTHING);
    actor.swap(loaded);
    skinPages.module?.followPages(this);
  }

  /** @internal */
  override get usualPixi(): 'none' {
    return 'none';
  }

  /** @internal */
  built(): void {
    keepInertia(this);
  }

  protected override get usualMotion(): 'auto' {
    return 'auto';
  }

  protected override apply(changes: Changes<this>): void {
    super.apply(changes);
    if (!this.awaitsSource || !this.actor.source) this.#direct(changes);
    keepInertia(this);
    const { hoverAnimation, clickAnimation, controls, scrub, sounds, rootMotion } = this;
    const hasExtras =
      hoverAnimation ||
      clickAnimation ||
      controls ||
      rootMotion ||
      typeof scrub === 'string' ||
      sounds !== undefined;
    EXTRAS.keep(this, hasExtras && this.isConnected ? this.host : undefined);
  }

  /** The actor, with every change so far. */
  private get current(): SkeletonActor {
    flushUpdates();
    return this.actor;
  }

  #direct(changes: Changes<SpineAnimElement>): void {
    const { actor } = this;
    const { mix, mixes, once, animation, baked, scrub, skin, hoverAnimation, clickAnimation } = this;
    const waitsForPages = actor.source?.latePages !== undefined;
    if (waitsForPages && changes.has('skin')) this.waitFor(skinPages.module?.wearSkin(this));
    const children = [...childrenOf(this)];
    const definers = children.filter((child) => 'defineAll' in child) as unknown as NameDefiner[];
    const definitions = definers[0]?.defineAll(this, definers);
    const wasDefining = this.#defining;
    this.#defining = definitions instanceof Promise ? definitions : undefined;
    if (definitions instanceof Promise) {
      this.waitFor(definitions.then(() => this.requestUpdate()));
    } else {
      actor.configure({
        mix,
        mixes,
        once,
        animation,
        baked,
        definitions,
        frame: this.bounds,
        ...(!waitsForPages && { skin }),
        ...(typeof scrub !== 'string' && { scrub }),
        ...(this.#tracksChanged && { declaredTracks: children.filter((child) => this.#isTrack(child)) }),
        ...((wasDefining || changes.has('hoverAnimation', 'clickAnimation')) && {
          reactions: [hoverAnimation, clickAnimation].filter(Boolean),
        }),
      });
      this.#tracksChanged = false;
    }
    if (changes.has('time') && typeof this.given.time === 'number') actor.time = this.given.time;
  }

  #isTrack(child: object): child is DeclaredTrack {
    return this.#tracks?.has(child) ?? false;
  }

  #relay({ type, animation, track, event }: PlaybackEvent): void {
    if (type !== 'timeline') return void this.emit(`spine-${type}`, { animation, track });
    if (!event) return;
    this.onTimelineEvent?.(animation, event);
    this.emit('spine-event', { ...keyedValues(event), source: 'timeline', animation });
  }
}
