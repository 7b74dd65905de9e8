import type { DisplayNode, Drawing, PaintedNode, SlotHolder } from '../../ports/index.js';
import { WHITE } from '../../shared/color.js';
import type { Core } from '../core.js';
import type { Break } from '../geometry/skeleton-geometry.js';
import { followSlot } from '../pose/follow-slot.js';
import type { SlotHanger, SlotObject } from '../pose/skeleton-display.js';
import type * as spine from '../spine-ts.js';
import type { BreakingSlots, PaintedSkeleton } from './painted-skeleton.js';

const NOTHING: Drawing = { ySign: 1, tint: WHITE, runs: () => [], textureOf: () => undefined };

/** A slot object with its container, and the node that draws the skeleton's runs up to the next slot object. */
interface Hung extends SlotObject {
  readonly holder: SlotHolder;
  readonly after: PaintedNode;
}

/** Keeps a painted skeleton's slot objects in draw order under its node. Neighbours under one clipping attachment share one mask. */
export class SlotNodeTree implements SlotHanger, BreakingSlots {
  readonly #core: Core;
  readonly #display: PaintedSkeleton;
  readonly #hung = new Map<spine.SlotData, Hung>();
  readonly #masks: { holder: SlotHolder; content: DisplayNode }[] = [];

  constructor(core: Core, display: PaintedSkeleton) {
    this.#core = core;
    this.#display = display;
  }

  has(slot: spine.Slot): boolean {
    return this.#hung.has(slot.data);
  }

  hang(slot: spine.Slot, object: SlotObject): void {
    const display = this.#display;
    const holder = display.painter.createHolder(object.node, object.onRemoved);
    const after = display.painter.createNode({
      ySign: display.ySign,
      get tint() {
        return display.tint;
      },
      runs: () => display.runsAfter(slot),
      textureOf: (page) => display.textureOf(page),
    });
    this.#hung.set(slot.data, { ...object, holder, after });
    display.breakAt(this);
  }

  unhang(slot: spine.Slot): void {
    const { holder, after } = this.#hung.get(slot.data) as Hung;
    this.#hung.delete(slot.data);
    holder.destroy();
    after.destroy();
    if (!this.#hung.size) this.follow([]);
    this.#display.unbreak(!this.#hung.size);
  }

  follow(breaks: readonly Break[]): void {
    const { node: root, ySign } = this.#display;
    let parent: DisplayNode = root;
    let [rootIndex, maskedIndex, maskCount] = [0, 0, 0];
    const append = (to: DisplayNode, child: DisplayNode) => {
      const index = to === root ? rootIndex++ : maskedIndex++;
      if (to.children[index] !== child) to.addChildAt(child, index);
    };
    breaks.forEach(({ slot, clip }, at) => {
      const hung = this.#hung.get(slot.data) as Hung;
      const { holder, after } = hung;
      followSlot(this.#core, slot, hung);
      after.redraw();
      if (clip && parent === root) {
        const mask = (this.#masks[maskCount++] ??= this.#createMask());
        mask.holder.clip(
          clip.pieces.map((piece) => piece.map((value, axis) => (axis % 2 ? value * ySign : value))),
        );
        append(root, mask.holder.node);
        parent = mask.content;
        maskedIndex = 0;
      }
      append(parent, holder.node);
      // The runs between two objects under one clip are under that clip too.
      if (breaks[at + 1]?.clip !== clip) parent = root;
      append(parent, after);
    });
    while (this.#masks.length > maskCount) {
      const mask = this.#masks.pop();
      mask?.holder.destroy();
      mask?.content.destroy();
    }
  }

  #createMask() {
    const { painter } = this.#display;
    const content = painter.createNode(NOTHING);
    return { content, holder: painter.createHolder(content, () => undefined) };
  }
}
