import type { DisplayNode, Engine, Rig, SkeletonData } from '../ports/index.js';
import { WHITE } from '../shared/color.js';
import { clauseOf, unknownName, type Problem } from '../shared/errors.js';
import type { EventSource, LayoutContext, LayoutHooks, LayoutSpine } from './context.js';
import type { LayoutHost, ProblemListener } from './host.js';
import { Instance, type InstanceName } from './instance.js';

const reportInConsole: ProblemListener = ({ message }, level) =>
  console[level === 'error' ? 'error' : 'warn'](`[SpineLayout] ${message}`);

/** A node, then each of its ancestors. */
export function lineage(node: DisplayNode): DisplayNode[] {
  const nodes = [];
  for (let each: DisplayNode | null = node; each; each = each.parent) nodes.push(each);
  return nodes;
}

/** The spines of one layout, and the context that its controllers meet in. */
export class SpineRegistry<View extends DisplayNode = DisplayNode> implements LayoutContext<View> {
  readonly spines = new Map<string, Instance<View>>();
  readonly hooks: LayoutHooks[] = [];
  speed = 1;
  debug = false;
  reducedMotion = false;
  tint = WHITE;
  /** As `Rig.baked`, for every spine. */
  baked: boolean | undefined;
  /** While it is set, `pose` waits: whoever set it poses afterwards, once for everything. */
  #posesLater = false;
  readonly #byView = new Map<DisplayNode, Instance<View>>();

  constructor(
    readonly engine: Engine,
    /** The layout itself. */
    readonly container: DisplayNode,
    readonly host: LayoutHost | undefined,
    private readonly onProblem: ProblemListener = reportInConsole,
  ) {}

  use(hooks: LayoutHooks): void {
    this.hooks.push(hooks);
  }

  add(name: InstanceName, data: SkeletonData): Instance<View> {
    const spine = new Instance(this, name, this.engine.spine.createRig(data) as Rig<View>);
    this.engine.display.setLabel(spine.rig.view, name.id);
    if (this.tint !== WHITE) spine.rig.setTint(this.tint);
    this.spines.set(name.id, spine);
    this.#byView.set(spine.rig.view, spine);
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

  /** Destroys every spine. What hangs on their slots is left intact. */
  clear(): void {
    for (const { rig } of this.spines.values()) rig.destroy();
  }

  /** The spine of an id that a caller gave. An unknown one is reported. */
  expect(id: string, level: 'warn' | 'error' = 'error'): Instance<View> | undefined {
    const spine = this.spines.get(id);
    if (!spine) this[level](unknownName('spine', id, this.spines.keys(), 'The layout'));
    return spine;
  }

  spineOf(view: DisplayNode): Instance<View> | undefined {
    return this.#byView.get(view);
  }

  /** The spines at or under a node, at any depth. */
  spinesWithin(node: DisplayNode): Instance<View>[] {
    const own = this.spineOf(node);
    return [...(own ? [own] : []), ...node.children.flatMap((child) => this.spinesWithin(child))];
  }

  attach({ id, rig }: LayoutSpine, slot: string, node: DisplayNode): void {
    const followAttachment = rig.info.slots.some(({ name, hasPoint }) => hasPoint && name === slot);
    rig.attach(slot, node, { followAttachment });
    this.spines.get(id)?.player.shake();
    this.pose();
  }

  fire(name: string, spine: LayoutSpine, source: EventSource, payload?: object): void {
    for (const hooks of this.hooks) hooks.fired?.(name, spine, source, payload);
  }

  isRunning({ id }: LayoutSpine, animation: string): boolean {
    return this.spines.get(id)?.tracks.find(animation)?.finished === false;
  }

  /** Shows what has changed at once, since a game may draw before the layout's next step. */
  pose(): void {
    if (this.#posesLater) return;
    for (const hooks of this.hooks) hooks.beforePose?.();
    for (const { player } of this.spines.values()) if (player.stale) player.pose();
    this.wake();
  }

  /** Brings a node's place up to date, where the spines that hold it were stepped unseen. */
  settle(node: DisplayNode): void {
    for (const each of lineage(node).reverse()) {
      const player = this.spineOf(each)?.player;
      if (player?.stale) player.pose();
    }
  }

  /** Runs some work in which `pose` does nothing. The caller poses afterwards. */
  unposed<Result>(work: () => Result): Result {
    const before = this.#posesLater;
    this.#posesLater = true;
    try {
      return work();
    } finally {
      this.#posesLater = before;
    }
  }

  wake(): void {
    this.host?.wake?.();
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

  guard(callback: () => void): void {
    try {
      callback();
    } catch (error) {
      if (this.onProblem === reportInConsole) console.error('[SpineLayout] A callback threw:', error);
      else this.error({ code: 'callback', message: `A callback of the layout threw: ${clauseOf(error)}.` });
    }
  }

  /** A game may destroy a spine itself, as it would a popup that it made with `createInstance`. */
  #forgetOnDestroy(spine: Instance<View>): void {
    const { view } = spine.rig;
    const destroy: (options?: unknown) => void = view.destroy.bind(view);
    view.destroy = (options?: unknown) => {
      if (!this.#byView.delete(view)) return;
      this.spines.delete(spine.id);
      spine.overlays.stop();
      spine.tracks.stopAll();
      for (const hooks of this.hooks) hooks.removed?.(spine);
      view.parent?.removeChild(view);
      destroy(options);
    };
  }
}
