import { speculative } from '../src/loading/lease.js';
import { Actor } from '../src/stage/actor.js';
import type { Changes } from './base/base-element.js';
import { DrawableElement } from './base/drawable-element.js';
import type { Status } from './base/events.js';
import { goLive } from './base/go-live.js';
import { Pending } from './base/pending.js';
import { flushUpdates } from './base/updates.js';

/**
 * Moves, fades, tints and times its children together.
 *
 * @tag spine-group
 * @slot - Drawable elements.
 */
export class SpineGroupElement extends DrawableElement {
  /** @internal */
  static override readonly tag = 'spine-group';

  readonly actor = new Actor();

  readonly #work = new Pending();

  /** In a stage, always `empty`. Outside one, the status of all that the group holds, as on a stage. */
  override get status(): Status {
    flushUpdates();
    return this.#status;
  }

  /** Resolves once everything in it has loaded or failed. */
  override get ready(): Promise<void> {
    flushUpdates();
    return speculative(this.isLive && !this.stageParent ? this.host.ready() : this.#childrenReady());
  }

  /** @internal */
  override get childWork(): Pending {
    return this.#work;
  }

  protected override relocate(): void {
    super.relocate();
    this.#work.reportTo(this.isLive ? super.childWork : undefined);
  }

  protected override apply(changes: Changes<this>): void {
    super.apply(changes);
    this.showStatus(this.#status);
  }

  async #childrenReady(): Promise<void> {
    if (!this.isLive) await goLive(this);
    await this.host.finish(this.#work);
  }

  get #status(): Status {
    return this.isLive && !this.stageParent ? this.host.status : 'empty';
  }
}
