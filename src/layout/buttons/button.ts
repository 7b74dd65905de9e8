import type { DisplayNode, Point, Rect } from '../../ports/index.js';
import { union } from '../../shared/rects.js';
import type { AnimationDispatcher, SpineAnimation } from '../animations/dispatcher.js';
import type { LayoutSpine } from '../context.js';
import type { LayoutButton } from '../host.js';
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

/** It is hovered from the first pointer's arrival to the last one's leaving, and held likewise. */
export class Button implements LayoutButton {
  readonly #areas: readonly Area[];
  readonly #slots: readonly string[];
  readonly #over = new Set<PointerId>();
  readonly #holding = new Set<PointerId>();

  constructor(
    private readonly registry: SpineRegistry,
    private readonly dispatcher: Pick<AnimationDispatcher, 'play'>,
    readonly spine: LayoutSpine,
    readonly key: string,
    { areas, slots }: ButtonParts,
  ) {
    this.#areas = areas;
    this.#slots = slots;
  }

  get spineId(): string {
    return this.spine.id;
  }

  bounds(): Rect | undefined {
    if (!this.#isLive()) return undefined;
    return this.#areas.reduce<Rect | undefined>((box, area) => union(box, area.bounds()), undefined);
  }

  /** The parts that hold a point of the stage. */
  areasAt(global: Point): Area[] {
    if (!this.#isLive()) return [];
    return this.#areas.filter((area) => area.contains(global) && !isClipped(this.registry, area, global));
  }

  text(): string {
    const texts = this.#isLive() ? this.#slots.flatMap((slot) => textsIn(this.spine.rig.attached(slot))) : [];
    return texts.join(' ').trim();
  }

  hover(over: boolean, pointer: PointerId = 'keyboard'): void {
    const wasOver = this.#over.size > 0;
    if (over) this.#over.add(pointer);
    else this.#over.delete(pointer);
    if (wasOver !== this.#over.size > 0) this.#react(over ? 'enter' : 'leave');
  }

  down(pointer: PointerId = 'keyboard'): void {
    const wasHeld = this.#holding.size > 0;
    this.#holding.add(pointer);
    if (!wasHeld) this.#react('down');
  }

  up(inside = true, pointer: PointerId = 'keyboard'): void {
    if (!this.#holding.delete(pointer) || this.#holding.size > 0) return;
    this.#react(inside ? 'up' : 'upOutside');
    if (inside) this.#react('click');
  }

  /** A whole press, unless the button is held. */
  click(): void {
    if (this.#holding.size > 0) return;
    this.down();
    this.up();
  }

  /** A listener may have reset the layout. */
  #isLive(): boolean {
    return this.registry.spines.get(this.spine.id) === this.spine;
  }

  #react(step: keyof typeof REACTIONS): void {
    const { events, animations } = REACTIONS[step];
    for (const event of events)
      if (this.#isLive()) this.registry.fire(`${this.key}_${event}`, this.spine, 'button');
    if (!this.#isLive()) return;
    const members = this.#nested().flatMap((spine): SpineAnimation[] => {
      const animation = animations.find((name) => spine.rig.info.animations.has(name));
      return animation ? [[spine, animation]] : [];
    });
    void this.dispatcher.play(members, { restart: true });
  }

  #nested(): Instance[] {
    return this.#slots.flatMap((slot) => {
      const node = this.spine.rig.attached(slot);
      return node ? this.registry.spinesWithin(node) : [];
    });
  }
}
