import type { DisplayNode, Engine } from '../ports/index.js';
import type { Problem } from '../shared/errors.js';
import type { BoneDriver } from './bone-driver.js';
import { ChildLists } from './child-lists.js';
import { Role, type Crowd } from './role.js';
import type { Stage } from './stage.js';

export type { ContentHit, Crowd } from './role.js';

export interface ActorListener {
  /** It is on an engine, and posed. Called again after each change of source or engine. */
  built?(): void;
  /** It draws nothing until its source or engine changes. */
  failed?(error: unknown): void;
  warning?(problem: Problem): void;
}

const NO_CHILDREN: ReadonlySet<Actor> = new Set();

/**
 * Something on a stage. Its state belongs to no engine: it builds display nodes when it meets one, and
 * again when the engine changes. By itself it is a group; a subclass fills in its `Role`.
 */
export class Actor extends Role {
  listener: ActorListener | undefined;
  /** Whether its children are drawn in order of `y`. */
  sortsByY = false;
  /** Whether the pointer passes through it and its children. */
  inert = false;
  /** @internal */
  drivers: Set<BoneDriver> | undefined;

  #parent: Actor | undefined;
  #children: Set<Actor> | undefined;
  /** Each child is stepped either alone or by the crowd. */
  #loners: Set<Actor> | undefined;
  #crowd: Crowd | undefined;
  #stage: Stage | undefined;
  #engine: Engine | undefined;
  #content: DisplayNode | undefined;
  #lists: ChildLists | undefined;
  #builds = 0;
  #building: Promise<void> | undefined;
  #culled = false;

  get parent(): Actor | undefined {
    return this.#parent;
  }
  get children(): ReadonlySet<Actor> {
    return this.#children ?? NO_CHILDREN;
  }
  get stage(): Stage | undefined {
    return this.#stage;
  }
  get engine(): Engine | undefined {
    return this.#engine;
  }
  /** What `build` returned. */
  get content(): DisplayNode | undefined {
    return this.#content;
  }
  /** Resolves once the latest build is over, if that had to wait for code. */
  get building(): Promise<void> | undefined {
    return this.#building;
  }
  /** Its children in draw order. */
  get lists(): ChildLists | undefined {
    return this.#lists;
  }
  /** What its parent draws. With no children that is the bare content, so a crowd costs one node each. */
  get node(): DisplayNode | undefined {
    return this.#lists?.node ?? this.#content;
  }

  add(child: Actor): void {
    if (child.#parent === this) return;
    if (child.#parent) child.#parent.#release(child);
    child.#parent = this;
    (this.#children ??= new Set()).add(child);
    if (child.createCrowd) (this.#crowd ??= child.createCrowd(this)).add(child);
    else (this.#loners ??= new Set()).add(child);
    this.regroup();
    child.mount(this.#stage, this.#engine);
    child.tintChanged();
  }

  /** Takes it off its parent and frees its nodes. It keeps its state, and may be added again. */
  remove(): void {
    if (this.#parent) this.#parent.#release(this);
    this.mount(undefined, undefined);
  }

  /** Asks for a frame: the picture changed, or something started to move. */
  invalidate(): void {
    this.#stage?.invalidate();
  }

  /** Asks for its rigs to be posed again in the next step, even if that takes no time. */
  repose(): void {
    this.invalidate();
  }

  /** @internal A child's place in the order may have changed. */
  reorder(): void {
    this.#lists?.unsort();
    this.invalidate();
  }

  /** @internal A child came, went, or has another node or slot. */
  regroup(): void {
    if (this.#engine && !this.#lists && this.children.size) this.#wrap(this.#engine);
    this.#lists?.clear();
    this.invalidate();
  }

  /** @internal */
  mount(stage: Stage | undefined, engine: Engine | undefined): void {
    if (stage === this.#stage && engine === this.#engine) return;
    this.#dropContent();
    this.#lists?.destroy();
    this.#lists = undefined;
    this.#stage = stage;
    this.#engine = engine;
    this.regroup();
    for (const child of this.children) child.mount(stage, engine);
    this.rebuild();
  }

  /** @internal Steps it and its descendants, and says whether any of them will move again. */
  update(parentSeconds: number, parentSeen: boolean): boolean {
    const { timeScale } = this;
    const seconds = parentSeconds * timeScale;
    const seen = parentSeen && !this.hidden;
    // First, so that a child just hung on a slot is posed with it.
    this.#lists?.arrange();
    if (this.#content) {
      try {
        if (this.drivers) for (const driver of this.drivers) driver.bind();
        this.step?.(seconds, seen);
      } catch (error) {
        this.#fail(error);
      }
    }
    let moving = this.#content !== undefined && this.moving;
    if (this.#loners) for (const child of this.#loners) moving = child.update(seconds, seen) || moving;
    if (this.#crowd?.update(seconds, seen)) moving = true;
    this.#lists?.arrange();
    return moving && timeScale !== 0;
  }

  /** Shows its pending changes now, ahead of the stage's next step. */
  pose(): void {
    this.update(0, true);
  }

  /** Whether its time stands still, by its own doing, an ancestor's or the stage's. */
  get frozen(): boolean {
    return this.timeScale === 0 || (this.#parent ? this.#parent.frozen : !this.#stage?.timeScale);
  }

  /** Tears the content down and builds it anew. A subclass calls it when its source changes. */
  protected rebuild(): void {
    this.#dropContent();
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

  /** Leaves it out of the picture, for being out of view. */
  protected cull(culled: boolean): void {
    if (culled === this.#culled) return;
    this.#culled = culled;
    this.moved();
  }

  protected moved(): void {
    const { node } = this;
    if (node) {
      this.place(node);
      node.visible = !this.hidden && !this.#culled;
    }
    if (this.#parent?.sortsByY) this.#parent.reorder();
    else this.invalidate();
  }

  protected layerChanged(): void {
    if (this.#stage?.layers.holds(this)) this.#stage.add(this);
  }

  protected tintChanged(): void {
    if (this.#content) this.applyTint?.(this.drawnTint);
    for (const child of this.children) child.tintChanged();
    this.invalidate();
  }

  #build(engine: Engine): void {
    try {
      this.#content = this.build?.(engine);
    } catch (error) {
      return this.#fail(error);
    }
    if (this.#content) {
      this.#lists?.node.addChildAt(this.#content, 0);
      this.#lists?.clear();
      this.#parent?.regroup();
      this.applyTint?.(this.drawnTint);
      this.moved();
    }
    this.listener?.built?.();
  }

  #fail(error: unknown): void {
    this.#dropContent();
    this.abandon?.();
    if (this.listener?.failed) this.listener.failed(error);
    else reportError(error);
  }

  #dropContent(): void {
    this.#builds++;
    this.#building = undefined;
    const content = this.#content;
    if (!content) return;
    this.#parent?.regroup();
    this.#lists?.unhang();
    content.parent?.removeChild(content);
    this.#content = undefined;
    this.cull(false);
    this.teardown?.();
  }

  /** Puts a container around the content, to hold the children too, and moves the transform up to it. */
  #wrap({ display }: Engine): void {
    this.#parent?.regroup();
    this.#lists = new ChildLists(this, display);
    const content = this.#content;
    if (content) {
      content.position.set(0, 0);
      content.scale.set(1, 1);
      Object.assign(content, { rotation: 0, alpha: 1, visible: true });
      this.#lists.node.addChildAt(content, 0);
    }
    this.moved();
  }

  #release(child: Actor): void {
    this.#children?.delete(child);
    if (!this.#loners?.delete(child)) this.#crowd?.delete(child);
    child.#parent = undefined;
    this.regroup();
  }
}
