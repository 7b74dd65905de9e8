import { speculative } from '../src/loading/lease.js';
import { Actor } from '../src/stage/actor.js';
import type { Changes } from './base/base-element.js';
import { DrawableElement } from './base/drawable-element.js';
import type { Status } from './base/events.js';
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

  /** Outside a stage, resolves once everything in it has loaded or failed. */
  override get ready(): Promise<void> {
    flushUpdates();
    return this.stageParent ? super.ready : speculative(this.host.ready());
  }

  protected override apply(changes: Changes<this>): void {
    super.apply(changes);
    this.showStatus(this.#status);
  }

  get #status(): Status {
    return this.isConnected && !this.stageParent ? this.host.status : 'empty';
  }
}
