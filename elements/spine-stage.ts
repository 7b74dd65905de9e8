import { css } from '@lit/reactive-element';
import { speculative } from '../src/loading/lease.js';
import { actorsAt } from '../src/stage/actors-at.js';
import type { Changes } from './base/base-element.js';
import type { DrawableElement } from './base/drawable-element.js';
import type { Status } from './base/events.js';
import { StageElement } from './base/stage-element.js';
import { flushUpdates } from './base/updates.js';
import { elementsByActor } from './host/pointers.js';

/**
 * A box that draws the elements in it, with one engine, one camera and one clock.
 *
 * @tag spine-stage
 * @slot - Drawable elements, and ordinary HTML to lie over the picture.
 */
export class SpineStageElement extends StageElement {
  /** @internal */
  static override readonly tag = 'spine-stage';

  static override styles = [
    ...StageElement.styles,
    css`
      :host {
        display: block;
        aspect-ratio: 16 / 9;
      }
      :host([hidden]) {
        display: none;
      }
    `,
  ];

  get status(): Status {
    flushUpdates();
    return this.host.status;
  }

  /** Resolves once everything in it has loaded or failed. Starts lazy loads. */
  get ready(): Promise<void> {
    flushUpdates();
    return speculative(this.host.ready());
  }

  /** The elements that are drawn at a point of the world, topmost first, `inert` or not. */
  elementsAt(worldX: number, worldY: number): DrawableElement[] {
    const actors = actorsAt(this.host.stage, this.worldToScreen(worldX, worldY));
    return actors.flatMap((actor) => elementsByActor.get(actor) ?? []) as DrawableElement[];
  }

  /** Lets time run: the opposite of `stop`. */
  start(): void {
    this.paused = false;
  }

  /** Stops time, as `paused` does. */
  stop(): void {
    this.paused = true;
  }

  protected override apply(changes: Changes<this>): void {
    super.apply(changes);
    this.showStatus(this.host.status);
  }
}
