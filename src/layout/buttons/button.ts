import type { DisplayNode, Point, Rect } from '../../ports/index.js';
import { union } from '../../shared/rects.js';
import type { AnimationDispatcher, SpineAnimation } from '../animations/dispatcher.js';
import type { Instance } from '../instance.js';
import { isClipped } from '../spaces.js';
import type { SpineRegistry } from '../spine-registry.js';
import type { Area, ButtonParts } from './areas.js';

/** For each step of an interaction: its events, and the animations of which a nested spine plays its first. */
const REACTIONS = {
  enter: { events: ['hover'], animations: ['hover'] },
  leave: { events: ['out', 'unhover'], animations: ['out', 'unhover'] },
  down: { events: ['down'], animations: ['down'] },
  up: { events: ['up'], animations: ['up'] },
  click: { events: ['click'], animations: ['click'] },
  upOutside: { events: ['up_out'], animations: ['up_out', 'out', 'unhover'] },
};

function textsIn(node: DisplayNode | undefined): string[] {
  if (!node?.visible) return [];
  return 'text' in node && typeof node.text === 'string' ? [node.text] : node.children.flatMap(textsIn);
}

export type PointerId = number | 'keyboard';

/** The layout-wide settings that a button reads. */
export interface ButtonRules {
  readonly all: readonly Button[];
  readonly disabled: readonly string[];
  isOutsideModal(spine: Instance): boolean;
}

/** All the hit areas with one key on one spine. The keyboard counts as one more pointer. */
export class Button {
  readonly #over = new Set<PointerId>();
  readonly #holding = new Set<PointerId>();
  #looksHovered = false;
  #looksDisabled = false;

  constructor(
    private readonly registry: SpineRegistry,
    private readonly dispatcher: AnimationDispatcher,
    private readonly rules: ButtonRules,
    readonly spine: Instance,
    readonly key: string,
    private readonly parts: ButtonParts,
  ) {}

  get spineId(): string {
    return this.spine.id;
  }

  /** `spineId/key`, which finds the button again even in another build of the scene. */
  get path(): string {
    return `${this.spine.id}/${this.key}`;
  }

  get disabled(): boolean {
    return this.rules.disabled.some((name) => this.isNamed(name));
  }

  get isOutsideModal(): boolean {
    return this.rules.isOutsideModal(this.spine);
  }

  get takesInput(): boolean {
    return !this.disabled && !this.isOutsideModal;
  }

  isNamed(name: string): boolean {
    return name === this.key || name === this.path;
  }

  /** Applies changed rules. A button that stops taking input is released and unhovered first. */
  refresh(): void {
    if (!this.disabled) this.#showDisabled(false);
    if (!this.takesInput) for (const pointer of this.#holding) this.up(false, pointer);
    this.#showHover();
    if (this.disabled) this.#showDisabled(true);
  }

  /** In the layout's own units. `undefined` while the button is hidden or has no shape. */
  bounds(): Rect | undefined {
    if (!this.registry.holds(this.spine)) return undefined;
    return this.parts.areas.reduce<Rect | undefined>((box, area) => union(box, area.bounds()), undefined);
  }

  /** The parts that hold a point of the stage. */
  areasAt(global: Point): Area[] {
    if (!this.registry.holds(this.spine)) return [];
    return this.parts.areas.filter(
      (area) => area.contains(global) && !isClipped(this.registry, area, global),
    );
  }

  text(): string {
    const texts = this.registry.holds(this.spine)
      ? this.parts.slots.flatMap((slot) => textsIn(this.spine.rig.attached(slot)))
      : [];
    return texts.join(' ').trim();
  }

  hover(over: boolean, pointer: PointerId = 'keyboard'): void {
    if (over === this.#over.has(pointer)) return;
    if (over) this.#over.add(pointer);
    else this.#over.delete(pointer);
    this.#showHover();
  }

  down(pointer: PointerId = 'keyboard'): void {
    if (!this.takesInput) return;
    const wasHeld = this.#holding.size > 0;
    this.#holding.add(pointer);
    if (!wasHeld) this.#react('down');
  }

  up(inside = true, pointer: PointerId = 'keyboard'): void {
    if (!this.#holding.delete(pointer) || this.#holding.size > 0) return;
    this.#react(inside ? 'up' : 'upOutside');
    if (inside) this.#react('click');
  }

  /** Presses and releases, unless the button is already held. */
  click(): void {
    if (this.#holding.size > 0) return;
    this.down();
    this.up();
  }

  #showHover(): void {
    const isHovered = this.#over.size > 0 && this.takesInput;
    if (isHovered === this.#looksHovered) return;
    this.#looksHovered = isHovered;
    this.#react(isHovered ? 'enter' : 'leave');
  }

  #showDisabled(disabled: boolean): void {
    if (disabled === this.#looksDisabled || !this.registry.holds(this.spine)) return;
    this.#looksDisabled = disabled;
    const isAlone = this.rules.all.every((other) => other === this || other.spineId !== this.spineId);
    const spines = [...(isAlone ? [this.spine] : []), ...this.#nested()];
    const [from, to] = disabled ? ['enabled', 'disabled'] : ['disabled', 'enabled'];
    for (const [{ tracks }, name] of this.dispatcher.members('name', from, spines)) tracks.undo(name);
    void this.dispatcher.play(this.dispatcher.members('name', to, spines));
    this.registry.pose();
  }

  #react(step: keyof typeof REACTIONS): void {
    const { events, animations } = REACTIONS[step];
    for (const event of events)
      if (this.registry.holds(this.spine))
        void this.dispatcher.raise({ name: `${this.key}_${event}`, source: 'button', spineId: this.spineId });
    // A listener may have destroyed or disabled the button.
    if (!this.registry.holds(this.spine) || this.#looksDisabled) return;
    const members = this.#nested().flatMap((spine): SpineAnimation[] => {
      const animation = animations.find((name) => spine.rig.info.animations.has(name));
      return animation ? [[spine, animation]] : [];
    });
    void this.dispatcher.play(members, { restart: true });
  }

  #nested(): Instance[] {
    return this.parts.slots.flatMap((slot) => {
      const node = this.spine.rig.attached(slot);
      return node ? this.registry.spinesWithin(node) : [];
    });
  }
}
