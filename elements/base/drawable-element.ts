import { css } from '@lit/reactive-element';
import { speculative, type Lease } from '../../src/loading/lease.js';
import type { BlendMode, EngineFeature, Rect } from '../../src/ports/index.js';
import type { Actor } from '../../src/stage/actor.js';
import { worldBounds } from '../../src/stage/drawn-bounds.js';
import type { OverlapOptions } from '../../src/stage/overlap.js';
import { frameAround } from '../../src/stage/spaces.js';
import { parseColor, WHITE } from '../../src/shared/color.js';
import { lazy } from '../../src/shared/lazy.js';
import { attribute } from '../attributes/attribute.js';
import { colorOf } from '../attributes/colors.js';
import * as kinds from '../attributes/kinds.js';
import { elementsByActor } from '../host/pointers.js';
import type { StageHost } from '../host/stage-host.js';
import type { Changes } from './base-element.js';
import type { Status } from './events.js';
import { withCode } from './feature.js';
import type { Pending } from './pending.js';
import type { LoadRequest, SourceKey } from './source-owner.js';
import { Source } from './source.js';
import { StageElement } from './stage-element.js';
import { parentOf } from './tree.js';
import type { TweenOptions, TweenValues } from '../scene/tween.js';
import { flushUpdates } from './updates.js';

export const scene = lazy('scenes', () => import('../scene/index.js'));
export const slots = lazy('children on slots', () => import('../scene/slots.js'));

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** The attributes that a game sets in every frame. They go straight to the actor, with no Lit update. */
const DIRECT: Record<string, ((element: DrawableElement, actor: Actor) => unknown) | undefined> = {
  x: ({ x }, actor) => (actor.x = x),
  y: ({ y }, actor) => (actor.y = y),
  z: ({ z }, actor) => (actor.z = z),
  alpha: ({ alpha }, actor) => (actor.alpha = alpha),
  // The browser needs the attribute to keep the pointer and the focus out of the box.
  inert: (element, actor) => element.toggleAttribute('inert', (actor.inert = element.inert)),
  rotation: ({ rotation }, actor) => (actor.rotation = rotation * RADIANS_PER_DEGREE),
  scale: ({ scale }, actor) => (typeof scale === 'number' ? actor.setScale(scale) : actor.setScale(...scale)),
  tint: (element, actor) => (actor.tint = parseColor(colorOf(element, 'tint'))?.rgb ?? WHITE),
};

/** An element that stands for an actor. Outside a stage it is a stage of its own. */
export abstract class DrawableElement<Loaded = unknown> extends StageElement {
  static override styles = [
    ...StageElement.styles,
    css`
      :host {
        display: inline-block;
        width: 300px;
        height: 300px;
        aspect-ratio: auto 1;
        contain: size;
      }
      :host(:is(:state(staged), [data-spine-state~='staged'])) {
        display: contents !important;
      }
      :host(:is(:state(hidden), [data-spine-state~='hidden'])) {
        display: none !important;
      }
    `,
  ];

  /** The horizontal position, in the parent's units. */
  @attribute(kinds.number, 0) declare x: number;
  /** The vertical position, downwards, in the parent's units. */
  @attribute(kinds.number, 0) declare y: number;
  /** One number, or a pair for across and down. */
  @attribute(kinds.scale, 1) declare scale: number | kinds.Pair;
  /** Degrees, clockwise. */
  @attribute(kinds.number, 0) declare rotation: number;
  /** Its opacity, from 0 to 1. */
  @attribute(kinds.fraction, 1) declare alpha: number;
  /** Makes `alpha` fade the element and its children as one picture, so that no part shows through another. */
  @attribute(kinds.flag, false) declare isolate: boolean;
  /** A colour that multiplies the colours of the element and its children. */
  @attribute(kinds.color) declare tint: string | number | undefined;
  /** Clips the element and its children to `x y width height`, in the element's units. The pointer misses what is clipped. */
  @attribute(kinds.mask) declare mask: Rect | undefined;
  /** The blend mode of the element and its children, as one picture, over what the stage drew behind them. */
  @attribute(kinds.oneOf('normal', 'add', 'multiply', 'screen'), 'normal') declare blend: BlendMode;
  /** As CSS's `filter`, as in `blur(4px) grayscale(1)`, for the element and its children. A `px` is one of the element's units. */
  @attribute(kinds.filter, '') declare filter: string;
  /** Filters of the stage's own Pixi, which run after `filter`. */
  @attribute(kinds.pixiFilters, [], {
    name: false,
    read: ({ given }) => (given.filters as object[] | undefined) ?? [],
  })
  declare filters: readonly object[];
  /** Hides the element and its children. Their animations keep running. */
  @attribute(kinds.flag, false) declare hidden: boolean;
  /** Lets the pointer pass through it and its children, to what is behind. The property sets the attribute. */
  @attribute(kinds.flag, false) declare inert: boolean;
  /** The CSS cursor while the pointer is over it. */
  @attribute(kinds.text, '') declare cursor: string;
  /** Within a layer, `z` and then the order in the page is the draw order. */
  @attribute(kinds.number, 0) declare z: number;
  /** The stage's layer that it is drawn in: `npcs` by default, `ui` for text, or the first of custom ones. */
  @attribute(kinds.text) declare layer: string | undefined;
  /** The slot of its parent to hang on. In a layout, `spineId/slot`. */
  @attribute(kinds.text, '') declare attach: string;

  /** The core object that the element drives. */
  abstract readonly actor: Actor;

  readonly #source = new Source<Loaded>(this);
  #parent: StageElement | undefined;

  get status(): Status {
    flushUpdates();
    return this.#source.loadStatus.status;
  }

  /** Resolves when the latest source is loaded and shown, or rejects with its error. Starts a load that is lazy, or out of the page. */
  get ready(): Promise<void> {
    flushUpdates();
    return this.#source.ready();
  }

  /** The rectangle that is framed, in its own units and with y down. Nothing until it has loaded. */
  override get measuredBounds(): Rect | undefined {
    flushUpdates();
    return this.#parent ? structuredClone(frameAround([this.actor])) : super.measuredBounds;
  }

  /** Loads the source again, bypassing every cache, and continues playback. If the load fails, it rejects and the old source keeps playing. */
  reload(): Promise<void> {
    flushUpdates();
    return speculative(this.#source.reload());
  }

  /**
   * Moves any of `x`, `y`, `scale`, `rotation`, `alpha` and `tint` to new values, in its own time. Resolves with
   * `true` at the end, and with `false` as soon as something else sets one of them, or it is removed.
   */
  async tween(values: TweenValues, options?: TweenOptions): Promise<boolean> {
    const before = scene.module ? this.given : { ...this.given };
    const { tween } = scene.module ?? (await scene.load());
    return !this.#isRemoved && tween(this, before, values, options);
  }

  /** The rectangle in the world around what it and its children draw now, if they draw anything. */
  getBounds(): Rect | undefined {
    flushUpdates();
    if (this.actor.stage) this.host.stage.updateView();
    return worldBounds(this.actor);
  }

  /** In a stage, where `getBounds()` is in the viewport. Outside one, its box. */
  override getBoundingClientRect(): DOMRect {
    return scene.module?.clientRect(this) ?? super.getBoundingClientRect();
  }

  /** Whether it touches another. Each counts by the bounding-box attachments that it shows, or else by `getBounds()`. `area` and `otherArea` name one box of each. */
  overlaps(other: { actor: Actor }, options?: OverlapOptions): boolean {
    if (!other?.actor) throw new TypeError('overlaps() takes a drawable element.');
    flushUpdates();
    return scene.module?.overlap(this.actor, other.actor, options) ?? false;
  }

  /** @internal */
  override changed(name: string, before: unknown): void {
    if (name === 'src' && before) this.forgetSeek();
    const direct = DIRECT[name];
    if (direct) direct(this, this.actor);
    else super.changed(name, before);
    if (!this.#parent && this.actor.stage) this.host.stage.invalidateView();
  }

  /** @internal */
  override waitFor(task: Promise<void> | undefined): void {
    if (task) this.#source.waitFor(task);
  }

  /** @internal */
  override get childWork(): Pending {
    return this.#parent?.childWork ?? super.childWork;
  }

  /** The stage or drawable element that it is in. @internal */
  get stageParent(): StageElement | undefined {
    return this.#parent;
  }

  // What follows is for subclasses to fill in, as a `SourceOwner`.

  /** @internal */
  get sourceKey(): SourceKey | undefined {
    return undefined;
  }

  /** @internal */
  get loadsSpine(): boolean {
    return false;
  }

  /** @internal */
  load?(request: LoadRequest): Promise<Lease<Loaded>>;

  /** @internal */
  show?(loaded: Loaded | undefined, isSameSrc: boolean): void;

  /** Whether a new source is loading. Names in attributes then refer to the new source, and wait for `show`. @internal */
  get awaitsSource(): boolean {
    return this.#source.fetching;
  }

  /** @internal */
  retryWhenOnline(): void {
    this.#source.retryWhenOnline();
  }

  /** Waits for the load to succeed or fail, and says whether there is something to play. */
  protected async whenLoaded(): Promise<boolean> {
    if (this.#isRemoved) return false;
    await this.ready.catch(() => undefined);
    return this.status === 'ready';
  }

  /** Makes the stage fetch the code for an engine feature that the element uses. */
  protected need(feature: EngineFeature): void {
    if (this.isConnected) this.host.engines.need(feature);
  }

  protected override get outerHost(): StageHost | undefined {
    return this.#parent?.host;
  }

  protected override setOrder(order: number): void {
    this.actor.order = order;
  }

  protected override relocate(): void {
    const { actor } = this;
    const above = this.isLive ? parentOf(this) : undefined;
    above?.catchUp();
    const parent = above instanceof StageElement ? above : undefined;
    this.#parent?.childrenMoved();
    this.#parent = parent;
    this.setState('staged', parent !== undefined);
    if (!this.isLive) {
      actor.remove();
      this.tweenStops?.forEach((stop) => stop());
    }
    super.relocate();
    if (!this.isLive) return this.#source.moveTo(undefined);

    this.#source.moveTo(this.host, parent?.childWork ?? this.host.work);
    elementsByActor.set(actor, this);
    this.#keepTime();
    if (!parent) this.host.stage.subject = actor;
    if (parent instanceof DrawableElement) parent.actor.add(actor);
    else this.host.stage.add(actor);
    parent?.childrenMoved();
  }

  protected override apply(changes: Changes<this>): void {
    super.apply(changes);
    const { actor } = this;
    if (changes.has('hidden')) this.setState('hidden', (actor.hidden = this.hidden));
    // A server may have written the attribute, and a page's own rule for it would go on hiding the box.
    if (changes.has('hidden') && !this.hidden) this.toggleAttribute('hidden', false);
    if (changes.has('layer')) actor.layer = this.layer || undefined;
    if (changes.has('attach')) actor.attach = this.attach;
    if (changes.has('paused', 'speed')) this.#keepTime();
    if (changes.has('mask', 'blend', 'filter', 'filters', 'isolate')) {
      const { blend, filter, filters } = this;
      const isPlain = blend === 'normal' && !filter && !filters.length;
      actor.mask = this.mask;
      actor.isolated = this.isolate;
      actor.look = isPlain ? undefined : { blend, filter, filters };
      actor.restyle();
    }
    if (actor.mask) this.need('masks');
    if (actor.isolated) this.need('isolation');
    if (actor.look) this.need('filters');
    const hasEffects = actor.mask ?? actor.look ?? actor.isolated;
    if (this.isLive && (this.#parent || this.cursor || hasEffects || this.usualPixi !== 'none'))
      this.#joinScene();
    this.#source.update();
  }

  #joinScene(): void {
    const { host, actor } = this;
    if (!host.pointers.retargeting) withCode(this, scene, ({ equip }) => equip(host));
    // Fetched ahead for any skeleton in a scene, so that a child is on its slot in the frame that makes it.
    if (!host.stage.createSlotLists && (actor.attach || actor.hasRigs || actor.parent?.hasRigs))
      withCode(this, slots, ({ enableSlots }) => enableSlots(host.stage));
  }

  /** A new element that is not in the page yet does not count as removed. */
  get #isRemoved(): boolean {
    return this.hasUpdated && !this.isLive;
  }

  /** A lone element's `paused` and `speed` apply to its stage, so that `advance` can ignore them. */
  #keepTime(): void {
    this.actor.paused = this.#parent ? this.paused : false;
    this.actor.speed = this.#parent ? this.speed : 1;
  }
}
