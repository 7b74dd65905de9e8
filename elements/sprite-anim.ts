import { lazy } from '../src/shared/lazy.js';
import type { Lease } from '../src/loading/lease.js';
import type { Clips } from '../src/sprite/clips.js';
import type { Direction } from '../src/sprite/directions.js';
import { SpriteActor } from '../src/sprite/sprite-actor.js';
import type { SpriteAnimation } from '../src/sprite/sprite-animation.js';
import type { SpriteSheet } from '../src/sprite/sprite-sheet.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { Changes } from './base/base-element.js';
import { DrawableElement } from './base/drawable-element.js';
import type { ClipDetail } from './base/events.js';
import type { LoadRequest } from './base/source-owner.js';
import { flushUpdates } from './base/updates.js';
import { keepCrisp } from './sprite/crisp-canvas.js';
import { OPTIONS, SpriteReconciler } from './sprite/sprite-reconciler.js';
import * as spriteKinds from './sprite/kinds.js';

const sheets = lazy('sprite sheets', () => import('../src/sprite/load-sheet.js'));

/**
 * A sprite from a sheet: an image cut into a grid, or a packer's export.
 *
 * @tag sprite-anim
 * @slot - Drawable elements that move with it, and `<spine-html>`.
 * @fires {CustomEvent<ClipDetail>} sprite-loop - A looping clip finished a cycle.
 * @fires {CustomEvent<ClipDetail>} sprite-complete - A clip that does not loop reached its end.
 */
export class SpriteAnimElement extends DrawableElement<SpriteSheet> {
  /** @internal */
  static override readonly tag = 'sprite-anim';

  /** An image, or a packer's JSON, XML, plist or atlas, whose animations, tags or numbered frames become clips. */
  @attribute(kinds.url, '') declare src: string;
  /** A packed sheet's image, in place of the one that it names. */
  @attribute(kinds.url, '') declare image: string;
  /** URLs by image name, as JSON, for a packed sheet whose images a bundler has renamed. */
  @attribute(kinds.urlsByName) declare images: Readonly<Record<string, string>> | undefined;
  /** One cell of an image, in pixels. Without it, the whole image, or its share for each of `cols`. */
  @attribute(kinds.size) declare size: kinds.Pair | undefined;
  /** Cells to a row. Without it, as many as fit. */
  @attribute(spriteKinds.count) declare cols: number | undefined;
  /** The top left of the first cell, in pixels. */
  @attribute(kinds.pair, [0, 0]) declare origin: kinds.Pair;
  /** The gap between cells, in pixels. */
  @attribute(kinds.pair, [0, 0]) declare spacing: kinds.Pair;
  /** Frames by clip name, as `walk: 4-7; idle: 0 1` or as JSON, where a clip may have options of its own. */
  @attribute(spriteKinds.clips) declare clips: Clips | undefined;
  /** Frames a second. Without it, the sheet's own durations, or else 12. */
  @attribute(kinds.positive) declare fps: number | undefined;
  /** Plays clips once, where they would loop. */
  @attribute(kinds.flag, false) declare once: boolean;
  /** The facings, in the order of the sheet's rows, as in `S E N W`. */
  @attribute(spriteKinds.directions, []) declare directions: readonly string[];
  /** Whether each facing is a row of the sheet or a column. */
  @attribute(kinds.oneOf('rows', 'columns'), 'rows') declare directionsIn: 'rows' | 'columns';
  /** Makes `perDirection` the default for `clips`: each lists the frames of the first facing. */
  @attribute(kinds.flag, false) declare perDirection: boolean;
  /** The clip to play. Without it, `frame` shows. */
  @attribute(kinds.text, '') declare clip: string;
  /** Turns to a facing, by name or by a vector. The property reads the facing's name. */
  @attribute<Direction | null, SpriteAnimElement>(spriteKinds.direction, null, {
    read: (element) => element.anim.direction,
  })
  declare direction: Direction | null;
  /** Reads vectors with y up. Otherwise y is down, so the vector that moves a sprite also turns it. */
  @attribute(kinds.flag, false) declare yUp: boolean;
  /** The cell to show while there is no `clip`. The property reads the sheet's index now showing. */
  @attribute(spriteKinds.index, 0, { read: (element: SpriteAnimElement) => element.anim.frame })
  declare frame: number;
  /** Seeks. The property reads the playhead. */
  @attribute(kinds.notNegative, 0, { read: (element: SpriteAnimElement) => element.anim.time })
  declare time: number;
  /** The point of the frame that is at `x` and `y`, as fractions, or `sheet` for the packer's own. */
  @attribute(kinds.either(kinds.pair, kinds.oneOf('sheet')), [0.5, 0.5]) declare pivot: kinds.Pair | 'sheet';
  /** Repeats its frame over an area of `width height`, of which `pivot` is then a point. */
  @attribute(kinds.size) declare tile: kinds.Pair | undefined;
  /** Shifts the repeats within that area, to scroll a background. */
  @attribute(kinds.pair, [0, 0]) declare tileOffset: kinds.Pair;
  /** Keeps the edges of pixel art sharp at any scale. */
  @attribute(kinds.flag, false) declare pixelated: boolean;
  /** Fires no `sprite-loop`. Among thousands of sprites, those events cost as much as the drawing. */
  @attribute(kinds.flag, false) declare quiet: boolean;

  readonly actor = new SpriteActor();

  readonly #reconciler = new SpriteReconciler(this);
  #loopEvent: CustomEvent<ClipDetail> | undefined;
  /** The clip of `#loopEvent`. Reading an event's `detail` is slower. */
  #loopClip = '';
  #releaseCanvas: (() => void) | undefined;

  constructor() {
    super();
    this.actor.anim.addEventListener('loopReached', this.#looped);
    this.actor.anim.addEventListener('completed', (clip) => this.emit('sprite-complete', { clip }));
  }

  /** The playing clip, with its direction, as in `walk_SE`. `null` when stopped or finished. */
  get current(): string | null {
    return this.anim.current;
  }

  /** The names that `clip` and `play` take. */
  get clipNames(): string[] {
    return this.anim.clipNames;
  }

  /** The length in seconds of the clip last played. */
  get duration(): number {
    return this.anim.duration;
  }

  /**
   * Plays a clip from its start, unless it is playing already, so a game may call it in every frame.
   * It waits for the load. A zero vector, or no direction, keeps the facing.
   */
  play(name: string, direction?: Direction): this {
    flushUpdates();
    this.#reconciler.play(name);
    if (direction != null) this.#reconciler.face(direction);
    return this;
  }

  /** Holds the frame now showing. */
  stop(): this {
    flushUpdates();
    this.#reconciler.stop();
    return this;
  }

  /** @internal */
  override get sourceKey(): readonly unknown[] | undefined {
    return this.src ? [this.src, this.image, this.images] : undefined;
  }

  /** Whether the sheet that shows is about to be replaced. @internal */
  get awaitsSheet(): boolean {
    return this.awaitsSource;
  }

  /** @internal */
  override async load(request: LoadRequest): Promise<Lease<SpriteSheet>> {
    const { src, image, images: pages } = this;
    return (await sheets.load()).loadSheet(src, { ...request, image, pages });
  }

  /** @internal */
  canShare(): boolean {
    return true;
  }

  /** @internal */
  override show(sheet: SpriteSheet | undefined): void {
    for (const problem of sheet?.problems ?? []) this.warn(problem);
    this.#reconciler.show(sheet);
  }

  /** @internal */
  override get usualPixi(): 'none' {
    return 'none';
  }

  protected override get usualMotion(): 'auto' {
    return 'auto';
  }

  protected override relocate(): void {
    super.relocate();
    this.#sharpen();
  }

  protected override apply(changes: Changes<this>): void {
    super.apply(changes);
    const { actor, pivot, given } = this;
    const reconciler = this.#reconciler;
    if (this.tile) this.need('tiles');
    if (changes.has('pixelated')) this.#sharpen();
    if (changes.has('pivot')) actor.pivot = pivot === 'sheet' ? pivot : { x: pivot[0], y: pivot[1] };
    if (changes.has('tile', 'tileOffset')) {
      const [tile, [x, y]] = [this.tile, this.tileOffset];
      actor.tiling = tile && { width: tile[0], height: tile[1], offset: { x, y } };
      actor.restyle();
    }
    if (changes.has('quiet'))
      actor.anim[this.quiet ? 'removeEventListener' : 'addEventListener']('loopReached', this.#looped);
    if (changes.has(...OPTIONS, 'once')) reconciler.define();
    if (changes.has('clip') || (changes.has('frame') && !this.clip)) reconciler.showDeclared();
    if (changes.has('direction', 'yUp') && given.direction) reconciler.face(given.direction as Direction);
    if (changes.has('time') && typeof given.time === 'number') reconciler.seek(given.time);
  }

  /** The animation, with every change so far. */
  private get anim(): SpriteAnimation {
    flushUpdates();
    return this.actor.anim;
  }

  #sharpen(): void {
    this.actor.pixelated = this.pixelated;
    this.#releaseCanvas?.();
    this.#releaseCanvas = this.pixelated && this.isLive ? keepCrisp(this.host.picture) : undefined;
  }

  /** One event is sent again for each cycle of a clip, so that a steady frame allocates nothing. */
  readonly #looped = (clip: string): void => {
    if (!this.#loopEvent || clip !== this.#loopClip) {
      this.#loopClip = clip;
      this.#loopEvent = new CustomEvent('sprite-loop', { detail: { clip }, bubbles: true, composed: true });
    }
    this.dispatchEvent(this.#loopEvent);
  };
}
