import type { DisplayNode, Point, PointerInput, PointerTarget } from '../../ports/index.js';
import { unknownName, type Problem } from '../../shared/errors.js';
import type { AnimationDispatcher } from '../animations/dispatcher.js';
import type { Instance } from '../instance.js';
import { topmost } from '../spaces.js';
import { lineage, type SpineRegistry } from '../spine-registry.js';
import { findButtons } from './areas.js';
import { Button, type ButtonRules } from './button.js';

/** By layout container, so that a nested layout can find the modals of outer ones. */
const buttonsOf = /* @__PURE__ */ new WeakMap<DisplayNode, Buttons>();

/** Hovers and presses a layout's buttons. The pointers, in stage coordinates, come from a delegate or else from Pixi. */
export class Buttons implements PointerTarget, ButtonRules {
  all: readonly Button[] = [];
  /** Call `refresh` after changing either of these. */
  disabled: readonly string[] = [];
  modal: string | undefined;
  readonly #registry: SpineRegistry;
  readonly #dispatcher: AnimationDispatcher;
  readonly #removers = new Map<Instance, () => void>();

  constructor(registry: SpineRegistry, dispatcher: AnimationDispatcher) {
    this.#registry = registry;
    this.#dispatcher = dispatcher;
    buttonsOf.set(registry.container, this);
    registry.use({
      created: ({ rig }) => registry.pointerPort?.shield(rig.view),
      wire: (spine) => this.#wire(spine),
      started: () => this.refresh(),
      removed: (spine) => this.#unwire(spine),
      reset: () => {
        this.disabled = [];
        this.modal = undefined;
      },
    });
  }

  refresh(): void {
    for (const button of this.all) button.refresh();
    this.#registry.wake();
  }

  /** The warning for a name that no button has. `file` is the project's name in messages. */
  checkName(name: string, file: string): Problem | undefined {
    if (this.all.some((button) => button.isNamed(name))) return undefined;
    return unknownName('button', name, new Set(this.all.map(({ key }) => key)), file);
  }

  isOutsideModal({ rig }: Instance): boolean {
    const nodes = lineage(rig.view);
    return [this, ...nodes.flatMap((node) => buttonsOf.get(node) ?? [])].some((buttons) => {
      const modal = buttons.modal === undefined ? undefined : buttons.#registry.spines.get(buttons.modal);
      return modal !== undefined && !nodes.includes(modal.rig.view);
    });
  }

  /** The topmost button at a point, among the spines that are on the same stage as `near`. */
  at(global: Point, near = this.#registry.container): Button | undefined {
    const stage = lineage(near).at(-1);
    const hits = this.all.flatMap((button) =>
      lineage(button.spine.rig.view).at(-1) === stage && !button.isOutsideModal
        ? button.areasAt(global).map((area) => ({ ...area, button }))
        : [],
    );
    return topmost(this.#registry, hits)?.button;
  }

  move(pointer: PointerInput): void {
    this.#hover(pointer.id, this.at(pointer, pointer.node));
  }

  down(pointer: PointerInput): void {
    const button = this.at(pointer, pointer.node);
    this.cancel(pointer.id);
    this.#hover(pointer.id, button);
    button?.down(pointer.id);
  }

  up(pointer: PointerInput): void {
    const button = this.at(pointer, pointer.node);
    this.#release(pointer.id, button);
    // A finger that has lifted hovers over nothing.
    this.#hover(pointer.id, pointer.touch ? undefined : button);
  }

  leave(id: number): void {
    this.#hover(id, undefined);
  }

  cancel(id: number): void {
    this.#release(id, undefined);
  }

  #wire(spine: Instance): void {
    const buttons = Array.from(
      findButtons(this.#registry, spine),
      ([key, parts]) => new Button(this.#registry, this.#dispatcher, this, spine, key, parts),
    );
    if (!buttons.length) return;
    this.all = [...this.all, ...buttons];
    for (const { key } of buttons) this.#registry.log(`"${spine.id}" has button "${key}".`);
    const contains = (global: Point) =>
      buttons.some((button) => button.takesInput && button.areasAt(global).length > 0);
    const remove = this.#registry.pointerPort?.listen(spine.rig.view, contains, this);
    if (remove) this.#removers.set(spine, remove);
  }

  #hover(id: number, over: Button | undefined): void {
    for (const button of this.all) if (button !== over) button.hover(false, id);
    over?.hover(true, id);
  }

  #release(id: number, over: Button | undefined): void {
    for (const button of this.all) button.up(button === over, id);
  }

  #unwire(spine: Instance): void {
    this.#removers.get(spine)?.();
    this.#removers.delete(spine);
    this.all = this.all.filter((button) => button.spine !== spine);
  }
}
