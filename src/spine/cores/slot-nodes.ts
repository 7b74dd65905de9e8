import type { DisplayNode, Drawing, PaintedNode, Painter, SlotHolder } from '../../ports/index.js';
import { WHITE } from '../../shared/color.js';
import type { ClipRegion } from '../geometry/clip.js';

const NOTHING: Drawing = { ySign: 1, tint: WHITE, runs: () => [], textureOf: () => undefined };

/** A slot object's container, the node that draws the skeleton's runs up to the next slot object, and their clip. */
export interface SlotNodes {
  readonly holder: SlotHolder;
  readonly after: PaintedNode;
  clip?: ClipRegion;
}

/** Keeps a skeleton's slot objects in draw order under its node. Neighbours under one clipping attachment share one mask. */
export class SlotNodeTree {
  readonly #painter: Painter;
  readonly #root: DisplayNode;
  readonly #masks: { holder: SlotHolder; content: DisplayNode }[] = [];

  constructor(painter: Painter, root: DisplayNode) {
    this.#painter = painter;
    this.#root = root;
  }

  /** `ySign` turns the clips' points into the node's units. */
  arrange(slots: readonly SlotNodes[], ySign: number): void {
    const root = this.#root;
    let parent = root;
    let [rootIndex, maskedIndex, maskCount] = [0, 0, 0];
    const append = (to: DisplayNode, child: DisplayNode) => {
      const index = to === root ? rootIndex++ : maskedIndex++;
      if (to.children[index] !== child) to.addChildAt(child, index);
    };
    slots.forEach(({ holder, after, clip }, at) => {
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
      if (slots[at + 1]?.clip !== clip) parent = root;
      append(parent, after);
    });
    while (this.#masks.length > maskCount) {
      const mask = this.#masks.pop();
      mask?.holder.destroy();
      mask?.content.destroy();
    }
  }

  #createMask() {
    const content = this.#painter.createNode(NOTHING);
    return { content, holder: this.#painter.createHolder(content, () => undefined) };
  }
}
