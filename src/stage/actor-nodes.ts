import type { DisplayNode, DisplayPort, SlotHolder } from '../ports/index.js';
import { ChildLists } from './child-lists.js';
import { resetPlacement } from './placement.js';
import type { Relative } from './slot-lists.js';

/**
 * An actor's display nodes on one engine: its content, inside a container if it has children or effects, inside a
 * masking holder if it has a mask. An actor in a crowd has only the content, and so costs one node.
 */
export class ActorNodes<Actor extends Relative<Actor>> {
  content: DisplayNode | undefined;
  lists: ChildLists<Actor> | undefined;
  /** Outside the container, so that what a filter spreads is masked too. */
  masker: SlotHolder | undefined;
  /** Whether a filter applies the actor's alpha, in place of its node. */
  isFaded = false;

  /** The node that the parent draws, and that takes the actor's transform. */
  get outer(): DisplayNode | undefined {
    return this.masker?.node ?? this.lists?.node ?? this.content;
  }

  setContent(content: DisplayNode): void {
    this.content = content;
    this.lists?.node.addChildAt(content, 0);
    this.lists?.clear();
  }

  removeContent(): void {
    this.lists?.unhang();
    this.content?.parent?.removeChild(this.content);
    this.content = undefined;
  }

  /** Puts the container around the content. */
  wrap(actor: Actor, display: DisplayPort): void {
    this.lists = new ChildLists(actor, display);
    if (!this.content) return;
    resetPlacement(this.content);
    this.setContent(this.content);
  }

  /** Destroys the container and the holder. The content is its builder's to destroy. */
  unwrap(): void {
    this.masker?.destroy();
    this.lists?.destroy();
    this.lists = this.masker = undefined;
  }
}
