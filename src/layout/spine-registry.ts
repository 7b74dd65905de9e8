import type { DisplayNode, Engine, PointerPort, SkeletonData } from '../ports/index.js';
import { WHITE } from '../shared/color.js';
import { clauseOf, unknownName, type Problem } from '../shared/errors.js';
import { attachToSlot } from '../spine/attach-to-slot.js';
import type { LayoutHooks } from './hooks.js';
import type { LayoutDelegate, ProblemListener } from './delegate.js';
import { Instance, type InstanceName } from './instance.js';

const reportInConsole: ProblemListener = ({ message }, level) =>
  console[level === 'error' ? 'error' : 'warn'](`[SpineLayout] ${message}`);

/** A node or a bone, then each of its ancestors. */
export function lineage<Node extends { readonly parent?: Node | null }>(node: Node | undefined): Node[] {
  const nodes = [];
  for (let each = node; each; each = each.parent ?? undefined) nodes.push(each);
  return nodes;
}

/** The spines of one layout, and the services that its controllers share. */
export class SpineRegistry {
  /** By id, in the order they were built. */
  readonly spines = new Map<string, Instance>();
  readonly hooks: LayoutHooks[] = [];
  speed = 1;
  debug = false;
  reducedMotion = false;
  /** Multiplies the colour of everything that the layout makes, as `0xRRGGBB`. */
  tint = WHITE;
  /** As `Rig.baked`, for every spine. */
  baked: boolean | undefined;
  /** True inside `deferPosing`. */
  #isPosingDeferred = false;
  readonly #byView = new Map<DisplayNode, Instance>();

  constructor(
    readonly engine: Engine,
    /** The layout itself. */
    readonly container: DisplayNode,
    readonly delegate: LayoutDelegate | undefined,
    private readonly onProblem: ProblemListener = reportInConsole,
  ) {}

  /** Pixi's own input, unless a delegate supplies the pointers. */
  get pointerPort(): PointerPort | undefined {
    return this.delegate ? undefined : this.engine.display.pointer;
  }

  use(hooks: LayoutHooks): void {
    this.hooks.push(hooks);
  }

  add(name: InstanceName, data: SkeletonData): Instance {
    const rig = this.engine.spine.createRig(data);
    const spine = new Instance(this, name, rig, (animation, displaced = false) => {
      for (const hooks of this.hooks) hooks.animationStopped?.(spine, animation, displaced);
    });
    this.engine.display.setLabel(rig.view, name.id);
    if (this.tint !== WHITE) rig.setTint(this.tint);
    this.spines.set(name.id, spine);
    this.#byView.set(rig.view, spine);
    this.#forgetOnDestroy(spine);
    this.log(`Built "${name.id}" from "${name.sourceId}".`);
    for (const hooks of this.hooks) hooks.created?.(spine);
    return spine;
  }

  setTint(color: number): void {
    this.tint = color;
    for (const { rig } of this.spines.values()) rig.setTint(color);
    for (const hooks of this.hooks) hooks.tinted?.();
  }

  /** Looks up a caller's spine id, and reports an unknown one. */
  expect(id: string, level: 'warn' | 'error' = 'error'): Instance | undefined {
    const spine = this.spines.get(id);
    if (!spine) this[level](unknownName('spine', id, this.spines.keys(), 'The layout'));
    return spine;
  }

  /** Whether a spine still exists. Any listener may destroy one, or reset the layout. */
  holds(spine: Instance): boolean {
    return this.spines.get(spine.id) === spine;
  }

  spineOf(view: DisplayNode): Instance | undefined {
    return this.#byView.get(view);
  }

  /** The spines at or under a node, at any depth. */
  spinesWithin(node: DisplayNode): Instance[] {
    const own = this.spineOf(node);
    return [...(own ? [own] : []), ...node.children.flatMap((child) => this.spinesWithin(child))];
  }

  /** Replaces the node on a slot. The node follows the visibility of a point attachment. */
  attach({ player, rig }: Instance, slot: string, node: DisplayNode): void {
    const followAttachment = rig.info.slots.some(({ name, hasPoint }) => hasPoint && name === slot);
    attachToSlot(rig, slot, node, { followAttachment });
    player.shake();
    this.pose();
  }

  /** Poses the changed spines now, since a game may draw before the layout's next step. */
  pose(): void {
    if (this.#isPosingDeferred) return;
    for (const hooks of this.hooks) hooks.beforePose?.();
    for (const { player } of this.spines.values()) if (player.stale) player.pose();
    this.wake();
  }

  /** Poses the spines that hold a node, in case they were stepped off screen without posing. */
  poseAncestors(node: DisplayNode): void {
    for (const each of lineage(node).reverse()) {
      const player = this.spineOf(each)?.player;
      if (player?.stale) player.pose();
    }
  }

  /** Suppresses `pose` during a batch of changes. The caller poses once afterwards. */
  deferPosing<Result>(work: () => Result): Result {
    const before = this.#isPosingDeferred;
    this.#isPosingDeferred = true;
    try {
      return work();
    } finally {
      this.#isPosingDeferred = before;
    }
  }

  /** Requests a frame. */
  wake(): void {
    this.delegate?.wake?.();
  }

  warn(problem: Problem): void {
    this.onProblem(problem, 'warning');
  }

  error(problem: Problem): void {
    this.onProblem(problem, 'error');
  }

  log(message: string): void {
    if (this.debug) console.log(`[SpineLayout] ${message}`);
  }

  /** Runs a caller's callback. An exception is reported, and stops nothing else. */
  guard(callback: () => void): void {
    try {
      callback();
    } catch (error) {
      if (this.onProblem === reportInConsole) console.error('[SpineLayout] A callback threw:', error);
      else this.error({ code: 'callback', message: `A callback of the layout threw: ${clauseOf(error)}.` });
    }
  }

  /** A game may destroy a spine itself, as it would a popup that it made with `createInstance`. */
  #forgetOnDestroy(spine: Instance): void {
    const { view } = spine.rig;
    const destroy: (options?: unknown) => void = view.destroy.bind(view);
    view.destroy = (options?: unknown) => {
      if (!this.#byView.delete(view)) return;
      this.spines.delete(spine.id);
      spine.overlays.calls.stop();
      spine.tracks.stopAll();
      for (const hooks of this.hooks) hooks.removed?.(spine);
      view.parent?.removeChild(view);
      destroy(options);
    };
  }
}
