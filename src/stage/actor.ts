import type { DisplayNode, Engine, Look, Point, PointMap, Rect, Rig } from '../ports/index.js';
import { multiply, WHITE } from '../shared/color.js';
import type { Problem } from '../shared/errors.js';
import { contains, mapRect } from '../shared/rects.js';
import { ActorClock } from './actor-clock.js';
import { ActorNodes } from './actor-nodes.js';
import type { ChildLists } from './child-lists.js';
import { ChildSet, type Crowd } from './child-set.js';
import { Placement } from './placement.js';
import type { RigPart } from './rig-parts.js';
import type { SlotListsFactory } from './slot-lists.js';
import type { View } from './view.js';

/** What lies under a point, within one actor. */
export interface ContentHit {
  slot?: string;
  /** A CSS cursor that this part asks for. */
  cursor?: string;
}

/** What an actor knows of the stage that it is on. */
export interface ActorStage {
  readonly view: View;
  readonly layers: { holds(actor: Actor): boolean; toWorld(actor: Actor, point: Point): Point };
  readonly errors: { emit(problem: Problem): void };
  readonly subject: Actor | undefined;
  readonly contentBounds: Rect | undefined;
  readonly overflows: boolean;
  readonly createSlotLists: SlotListsFactory | undefined;
  readonly showEffects: ((actor: Actor) => void) | undefined;
  easedFrame: Rect | undefined;
  readonly timeScale: number;
  readonly reducedMotion: boolean;
  dirty: boolean;
  readonly revision: number;
  readonly moving: boolean;
  readonly stepping: boolean;
  readonly posing: boolean;
  add(actor: Actor): void;
  invalidate(): void;
  reframe(): void;
}

export interface ActorListener {
  /** The actor is on an engine, and posed. Called again after each change of source or engine. */
  built?(): void;
  /** The actor has a `failure`. */
  failed?(error: unknown): void;
  warning?(problem: Problem): void;
}

const PLAIN_HIT: ContentHit = {};
const NO_CHILDREN: ReadonlySet<Actor> = new Set();

/**
 * Something on a stage. Its state belongs to no engine: it builds display nodes when it meets one, and
 * again when the engine changes. By itself it is a group; a subclass fills in the members from `prepare` on.
 */
export class Actor {
  /** Whether its content is made of rigs, which its children may hang on. */
  readonly hasRigs: boolean = false;
  /** The layer for an actor that names none. */
  readonly defaultLayer: string = 'npcs';
  /** @internal */
  readonly placement = new Placement();
  /** @internal */
  readonly clock = new ActorClock();
  /** @internal */
  readonly nodes = new ActorNodes<Actor>();
  /** Goes up with every change to the actor itself, so that what is derived from it can be cached. @internal */
  revision = 0;
  listener: ActorListener | undefined;
  /** Why the actor draws nothing until its source or engine changes. */
  failure: { cause: unknown } | undefined;
  /** Whether its children are drawn in order of `y`. */
  sortsByY = false;
  /** Whether the pointer passes through it and its children. */
  inert = false;
  /** Clips the actor and its children, for the pointer too, in its own units. Call `restyle` after a change. */
  mask: Rect | undefined;
  /** How the actor and its children are filtered and blended, as one picture. Call `restyle` after a change. */
  look: Look | undefined;
  /** Whether `alpha` fades the actor and its children as one picture. Call `restyle` after a change. */
  isolated = false;
  /** What overrides a bone or a slot of its rigs. Each looks up its bone or slot again before every step. @internal */
  drivers: Set<{ bind(seconds: number): void }> | undefined;

  #z = 0;
  #order = 0;
  #layer: string | undefined;
  #attach = '';
  #hidden = false;
  #tint = WHITE;

  #parent: Actor | undefined;
  #children: ChildSet<Actor> | undefined;
  #stage: ActorStage | undefined;
  #engine: Engine | undefined;
  #builds = 0;
  #building: Promise<void> | undefined;
  #culled = false;

  /** How messages name it. */
  get name(): string {
    return 'The group';
  }
  get parent(): Actor | undefined {
    return this.#parent;
  }
  get children(): ReadonlySet<Actor> {
    return this.#children?.all ?? NO_CHILDREN;
  }
  get stage(): ActorStage | undefined {
    return this.#stage;
  }
  get engine(): Engine | undefined {
    return this.#engine;
  }
  /** What `build` returned. */
  get content(): DisplayNode | undefined {
    return this.nodes.content;
  }
  /** Resolves once the latest build is over, if that had to wait for code. */
  get building(): Promise<void> | undefined {
    return this.#building;
  }
  /** Its children in draw order. */
  get lists(): ChildLists<Actor> | undefined {
    return this.nodes.lists;
  }
  /** What its parent draws. */
  get node(): DisplayNode | undefined {
    return this.nodes.outer;
  }

  get x(): number {
    return this.placement.x;
  }
  set x(value: number) {
    this.placement.x = value;
    this.#translated();
  }

  get y(): number {
    return this.placement.y;
  }
  set y(value: number) {
    this.placement.y = value;
    this.#translated();
    if (this.#parent?.sortsByY) this.#parent.reorder();
  }

  /** Radians, clockwise. */
  get rotation(): number {
    return this.placement.rotation;
  }
  set rotation(value: number) {
    this.placement.rotation = value;
    this.#moved();
  }

  get alpha(): number {
    return this.placement.alpha;
  }
  set alpha(value: number) {
    this.placement.alpha = value;
    if (this.isolated) this.restyle();
    else if (this.node) this.node.alpha = value;
    this.#nudged();
  }

  setScale(x: number, y = x): void {
    this.placement.scaleX = x;
    this.placement.scaleY = y;
    this.#moved();
  }

  /** Siblings are drawn in order of `z`, then of `order`. */
  get z(): number {
    return this.#z;
  }
  set z(value: number) {
    this.#z = value;
    this.parent?.reorder();
  }

  get order(): number {
    return this.#order;
  }
  set order(value: number) {
    if (value === this.#order) return;
    this.#order = value;
    this.parent?.reorder();
  }

  /** The stage's layer to be drawn in. A nested actor is in its parent's. */
  get layer(): string | undefined {
    return this.#layer;
  }
  set layer(value: string | undefined) {
    this.#layer = value;
    if (this.#stage?.layers.holds(this)) this.#stage.add(this);
  }

  /** The slot of the parent to hang on. */
  get attach(): string {
    return this.#attach;
  }
  set attach(value: string) {
    this.#attach = value;
    this.parent?.regroup();
  }

  get hidden(): boolean {
    return this.#hidden;
  }
  set hidden(value: boolean) {
    this.#hidden = value;
    this.#moved();
  }

  /** `0xRRGGBB` */
  get tint(): number {
    return this.#tint;
  }
  set tint(value: number) {
    this.#tint = value;
    this.#tintChanged();
  }

  /** The tint as drawn, with those of all its ancestors. */
  get drawnTint(): number {
    return multiply(this.#tint, this.parent?.drawnTint ?? WHITE);
  }

  get paused(): boolean {
    return this.clock.paused;
  }
  set paused(value: boolean) {
    this.clock.paused = value;
    this.invalidate();
  }

  get speed(): number {
    return this.clock.speed;
  }
  set speed(value: number) {
    this.clock.speed = value;
    this.invalidate();
  }

  add(child: Actor): void {
    if (child.#parent === this) return;
    if (child.#parent) child.#parent.#release(child);
    child.#parent = this;
    (this.#children ??= new ChildSet()).add(child, this);
    this.regroup();
    child.mount(this.#stage, this.#engine);
    child.#tintChanged();
  }

  /** Takes it off its parent and frees its nodes. It keeps its state, and may be added again. */
  remove(): void {
    if (this.#parent) this.#parent.#release(this);
    this.mount(undefined, undefined);
  }

  /** Asks for a frame: the picture changed, or something started to move. */
  invalidate(): void {
    this.revision++;
    this.#stage?.invalidate();
  }

  /** Asks for its rigs to be posed again in the next step, even if that takes no time. */
  repose(): void {
    this.invalidate();
  }

  /** Shows its `mask` and its `look`, as far as its engine has loaded the code for them. */
  restyle(): void {
    this.#stage?.showEffects?.(this);
    this.#moved();
  }

  /** @internal A child's place in the order may have changed. */
  reorder(): void {
    this.lists?.unsort();
    this.invalidate();
  }

  /** @internal A child came, went, or has another node or slot. */
  regroup(): void {
    if (this.children.size) this.wrap();
    this.lists?.clear();
    this.invalidate();
  }

  /** @internal Gives the actor a container, unless it has one, and moves the transform up to that. */
  wrap(): void {
    if (this.lists || !this.#engine) return;
    this.#parent?.regroup();
    this.nodes.wrap(this, this.#engine.display);
    this.#moved();
  }

  /** @internal */
  mount(stage: ActorStage | undefined, engine: Engine | undefined): void {
    if (stage === this.#stage && engine === this.#engine) return;
    this.#dropContent();
    this.nodes.unwrap();
    this.#stage = stage;
    this.#engine = engine;
    this.regroup();
    if (this.mask || this.look || this.isolated) this.restyle();
    for (const child of this.children) child.mount(stage, engine);
    this.rebuild();
  }

  /** @internal Steps it and its descendants, and says whether any of them will move again. */
  update(parentSeconds: number, parentSeen: boolean): boolean {
    const { clock } = this;
    const seconds = clock.step(parentSeconds);
    const seen = parentSeen && !this.hidden;
    // A tick callback may have changed a filter's uniforms.
    if (this.look?.filters.length && this.#stage) this.#stage.dirty = true;
    // First, so that a child just hung on a slot is posed with it.
    this.lists?.arrange();
    if (this.content) {
      try {
        if (this.drivers) for (const driver of this.drivers) driver.bind(seconds);
        this.step?.(seconds, seen);
      } catch (error) {
        this.#fail(error);
      }
    }
    const moving = (this.content !== undefined && this.moving) || Boolean(clock.motions?.size);
    const childMoves = this.#children?.update(seconds, seen) ?? false;
    this.lists?.arrange();
    return (moving || childMoves) && clock.timeScale !== 0;
  }

  /** Shows its pending changes now, ahead of the stage's next step. */
  pose(): void {
    this.update(0, true);
  }

  /** Whether the actor, an ancestor or the stage is paused or has no speed. */
  get frozen(): boolean {
    return this.clock.timeScale === 0 || (this.#parent ? this.#parent.frozen : !this.#stage?.timeScale);
  }

  /** Fetches whatever code `build` needs of an engine. Returns nothing when there is none to wait for. */
  prepare?(engine: Engine): Promise<unknown> | undefined;

  /** @internal Makes the crowd that steps this actor together with its siblings of the same class. */
  createCrowd?(parent: Actor): Crowd<Actor>;

  /** Makes the content, posed, or nothing while there is no source. The actor owns its transform and alpha. */
  protected build?(engine: Engine): DisplayNode | undefined;

  /** Destroys what `build` made, keeping enough state to build it again as it was. */
  protected teardown?(): void;

  /** Called on a failure, to settle any promise that waits for the actor to finish playing. */
  protected abandon?(): void;

  protected applyTint?(color: number): void;

  /** Moves the content on, and calls `invalidate` if that shows. A step of 0 shows pending changes. */
  protected step?(seconds: number, seen: boolean): void;

  /** Whether the content needs another step. The clock stops when nothing does. */
  protected get moving(): boolean {
    return false;
  }

  /** The steady box that a stage frames, in its own units. */
  bounds(): Rect | undefined {
    return undefined;
  }

  /** The box around what its content draws now, once mapped out of its own units. By default that goes by `bounds`. */
  drawnBounds(map: PointMap): Rect | undefined {
    const bounds = this.bounds();
    return bounds && mapRect(bounds, map);
  }

  /** Its content's bounding-box attachments as convex polygons, mapped out of its own units. */
  boundingBoxes?(map: PointMap, name?: string): Point[][] | undefined;

  /** A box in its own units that holds its content's art and bounding boxes, where that is known without posing. */
  reach?(): Rect | undefined;

  /** Whether a clipping attachment cuts a point in its own units away from a slot. */
  isClippedAt?(slot: RigPart, point: Point): boolean | undefined;

  /** What of its content is at a point in its own units. By default that goes by `bounds`. */
  hit(point: Point): ContentHit | undefined {
    const bounds = this.bounds();
    return bounds && contains(bounds, point) ? PLAIN_HIT : undefined;
  }

  /** The name of the bounding-box attachment at a point in its own units. */
  areaAt?(point: Point): string | undefined;

  /** Its rigs, each with the prefix that comes before its bone and slot names in a path. */
  rigs(): Iterable<readonly [prefix: string, rig: Rig]> {
    return [];
  }

  /** The rig that a bone's or slot's path leads to. */
  rigPart(path: string): RigPart | undefined {
    for (const [prefix, rig] of this.rigs()) {
      if (path.startsWith(prefix)) return { rig, name: path.slice(prefix.length) };
    }
    return undefined;
  }

  /** Tears the content down, calls `between`, and builds anew. A subclass calls it when its source changes. */
  protected rebuild(between?: () => void): void {
    this.#dropContent();
    between?.();
    const engine = this.#engine;
    if (!engine) return;
    const build = this.#builds;
    const unlessStale = (then: (value: unknown) => void) => (value: unknown) => {
      if (build === this.#builds) then(value);
    };
    const preparing = this.prepare?.(engine);
    if (!preparing) return this.#build(engine);
    this.#building = preparing.then(
      unlessStale(() => this.#build(engine)),
      unlessStale((error) => this.#fail(error)),
    );
  }

  /** Skips drawing the actor while it is out of view. */
  protected cull(culled: boolean): void {
    if (culled === this.#culled) return;
    this.#culled = culled;
    this.#moved();
  }

  #translated(): void {
    this.node?.position.set(this.placement.x, this.placement.y);
    this.#nudged();
  }

  /** Thousands may move or fade in each frame. That changes no content, so this passes over a subclass's `invalidate`. */
  #nudged(): void {
    this.revision++;
    this.#stage?.invalidate();
  }

  #moved(): void {
    const { node } = this;
    if (node) {
      this.placement.applyTo(node);
      if (this.nodes.isFaded) node.alpha = 1;
      node.visible = !this.hidden && !this.#culled;
    }
    this.invalidate();
  }

  #tintChanged(): void {
    if (this.content) this.applyTint?.(this.drawnTint);
    for (const child of this.children) child.#tintChanged();
    this.invalidate();
  }

  #build(engine: Engine): void {
    let content;
    try {
      content = this.build?.(engine);
    } catch (error) {
      return this.#fail(error);
    }
    if (content) {
      this.nodes.setContent(content);
      this.#parent?.regroup();
      this.applyTint?.(this.drawnTint);
      this.#moved();
    }
    this.listener?.built?.();
  }

  #fail(error: unknown): void {
    this.#dropContent();
    this.failure = { cause: error };
    this.abandon?.();
    if (this.listener?.failed) this.listener.failed(error);
    else reportError(error);
  }

  #dropContent(): void {
    this.#builds++;
    this.#building = this.failure = undefined;
    if (!this.content) return;
    this.#parent?.regroup();
    this.nodes.removeContent();
    this.cull(false);
    this.teardown?.();
  }

  #release(child: Actor): void {
    this.#children?.delete(child);
    child.#parent = undefined;
    this.regroup();
  }
}
