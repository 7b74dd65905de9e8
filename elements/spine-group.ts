import { speculative } from '../src/loading/lease.js';
import { Actor } from '../src/stage/actor.js';
import type { Changes } from './base/base-element.js';
import { DrawableElement } from './base/drawable-element.js';
import type { Status } from './base/events.js';
import { goLive } from './base/go-live.js';
import { descendantsOf } from './base/tree.js';
import { flushUpdates } from './base/updates.js';

/**
 * Moves, fades, tints and times its children together.
 *
 * @tag spine-group
 * @slot - Drawable elements.
 */
export class SpineGroupElement extends DrawableElement {
  readonly actor = new Actor();

  /** `empty` in a stage. Outside one it speaks for what it holds, as a stage does. */
  override get status(): Status {
    flushUpdates();
    return this.#status;
  }

  /** Resolves once everything in it has loaded or failed. */
  override get ready(): Promise<void> {
    flushUpdates();
    return speculative(this.isLive && !this.stageParent ? this.host.ready() : this.#childrenReady());
  }

  protected override apply(changes: Changes<this>): void {
    super.apply(changes);
    this.showStatus(this.#status);
  }

  async #childrenReady(): Promise<void> {
    if (!this.isLive) await goLive(this);
    const loaders = () => [...descendantsOf(this)] as Partial<Pick<DrawableElement, 'ready' | 'status'>>[];
    // More may arrive while it waits.
    do await Promise.allSettled(loaders().map(async ({ ready }) => ready));
    while (loaders().some(({ status }) => status === 'loading'));
  }

  get #status(): Status {
    return this.isLive && !this.stageParent ? this.host.status : 'empty';
  }
}
