import { loadChunk } from '../src/shared/errors.js';
import { keyedValues } from '../src/playback/keyed-values.js';
import { candidatesFor } from '../src/loading/atlas-names.js';
import { speculative, type Lease } from '../src/loading/lease.js';
import type { LoadedExport } from '../src/loading/load-export.js';
import { loadFile } from '../src/loading/load-file.js';
import { absoluteUrl, withQueryOf } from '../src/loading/urls.js';
import type { SkeletonFrame } from '../src/playback/skeleton-framing.js';
import { SkeletonActor, type PlaybackEvent } from '../src/playback/skeleton-actor.js';
import type { PlayRequest } from '../src/playback/track-queues.js';
import type { Point } from '../src/ports/index.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import { EVERYTHING, type Changes } from './base/base-element.js';
import { DrawableElement } from './base/drawable-element.js';
import type { Info } from './base/events.js';
import type { LoadRequest } from './base/source-owner.js';
import { flushUpdates } from './base/updates.js';

let loader: typeof import('../src/loading/load-export.js') | undefined;

const ALL_BUT_TIME: Changes<SpineAnimElement> = { has: (name) => name !== 'time' };

/**
 * One Spine skeleton, from any export of 3.7 to 4.3.
 *
 * @tag spine-anim
 * @slot - Drawable elements that move with it or hang on its slots, `<spine-bone>` and `<spine-html>`.
 * @fires spine-event - The playhead passed an event in a timeline.
 * @fires spine-start - An animation began.
 * @fires spine-loop - A loop finished a cycle.
 * @fires spine-complete - An animation that does not loop reached its end.
 */
export class SpineAnimElement extends DrawableElement<LoadedExport> {
  /** The skeleton, as JSON or binary. */
  @attribute(kinds.url, '') declare src: string;
  /** The atlas, where it is not found beside the skeleton by its name. */
  @attribute(kinds.url, '') declare atlas: string;
  /** URLs by page name, as JSON, for pages that a bundler has renamed. */
  @attribute(kinds.urlsByName) declare images: Readonly<Record<string, string>> | undefined;
  /** Whether the pages are premultiplied, overriding the atlas's flag and a `-pma` file name. */
  @attribute(kinds.trueOrFalse) declare pma: boolean | undefined;
  /** `run`; a queue, `jump > run`; parallel tracks, `run, aim`. Without it, the setup pose. */
  @attribute(kinds.text, '') declare animation: string;
  /** Plays the last of a queue once, where it would loop. */
  @attribute(kinds.flag, false) declare once: boolean;
  /** Seconds of crossfade between animations. */
  @attribute(kinds.notNegative, 0.2) declare mix: number;
  /** Seeks. The property reads the playhead. */
  @attribute(kinds.notNegative, 0, { read: (element: SpineAnimElement) => element.current.time })
  declare time: number;
  /** One skin, or several with commas between. */
  @attribute(kinds.text, '') declare skin: string;
  /** What is framed: the `first` animation given, the `current` one, `all`, or `x y width height`. */
  @attribute(kinds.either(kinds.oneOf('first', 'current', 'all'), kinds.rect), 'first')
  declare bounds: SkeletonFrame;
  /** Shares sampled frames with every instance of this export and skin. What cannot be baked plays live. */
  @attribute(kinds.flag, false) declare baked: boolean;

  readonly actor = new SkeletonActor();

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
    const canPlay = (this.status === 'ready' && this.actor.rig) || (await this.whenLoaded());
    return canPlay ? this.actor.play(name, options) : false;
  }

  /** Where a bone is drawn, in the element's own units. */
  bonePosition(bone: string): Point | undefined {
    const actor = this.current;
    if (actor.stage?.dirty && !actor.stage.posing) actor.pose();
    return actor.bonePosition(bone);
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
    const { src } = this;
    const options = { ...request, atlas: this.atlas || undefined, pma: this.pma, pages: this.images };
    if (loader) return loader.loadExport(src, options);
    // A page's first skeleton and its atlas do not wait for the code that reads them.
    const url = absoluteUrl(src);
    const atlas = options.atlas ? [withQueryOf(url, options.atlas)] : candidatesFor(url)[0].slice(-1);
    const files = [url, ...atlas].map((file) =>
      speculative(loadFile(file, { ...request, onProgress: undefined })),
    );
    try {
      loader = await loadChunk('Spine exports', import('../src/loading/load-export.js'));
      return await loader.loadExport(src, options);
    } finally {
      for (const file of files) void speculative(file.then((lease) => lease.release()));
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
  }

  protected override get usualMotion(): 'auto' {
    return 'auto';
  }

  protected override apply(changes: Changes<this>): void {
    super.apply(changes);
    if (!this.awaitsSource || !this.actor.source) this.#direct(changes);
  }

  /** The actor, with every change so far. */
  private get current(): SkeletonActor {
    flushUpdates();
    return this.actor;
  }

  #direct(changes: Changes<SpineAnimElement>): void {
    const { actor } = this;
    actor.mix = this.mix;
    if (changes.has('bounds')) actor.frame = this.bounds;
    if (changes.has('baked')) actor.baked = this.baked;
    if (changes.has('skin')) actor.skin = this.skin;
    if (changes.has('once')) actor.once = this.once;
    if (changes.has('animation')) actor.animation = this.animation;
    if (changes.has('time') && typeof this.given.time === 'number') actor.time = this.given.time;
  }

  #relay({ type, animation, track, event }: PlaybackEvent): void {
    if (type !== 'timeline') this.emit(`spine-${type}`, { animation, track });
    else if (event) this.emit('spine-event', { ...keyedValues(event), source: 'timeline', animation });
  }
}
