import type { PlayRequest } from '../src/playback/play-request.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { BaseElement } from './base/base-element.js';
import { CompanionElement } from './base/companion-element.js';
import { flushUpdates } from './base/updates.js';
import type { SpineLayoutElement } from './spine-layout.js';

let unnamed = 0;

/**
 * Directs one spine of the layout that it is in. With `of`, it makes that spine.
 *
 * @tag spine-instance
 */
export class SpineInstanceElement extends CompanionElement<SpineLayoutElement> {
  /** @internal */
  static override readonly tag = 'spine-instance';

  /** The spine's id, such as `reel_2`. */
  @attribute(kinds.text, '') declare name: string;
  /** The skeleton of the project to make a new spine from, which lasts as long as this element. */
  @attribute(kinds.text, '') declare of: string;
  /** The slot to hang the spine on, as `spineId/slot`. */
  @attribute(kinds.text, '') declare attach: string;
  /** The spine's skin, which overrides the layout's. */
  @attribute(kinds.text, '') declare skin: string;
  /** An animation, by its full or base name. */
  @attribute(kinds.text, '') declare animation: string;
  /** Whether `animation` loops. By default it loops if its full name has `_loop`. */
  @attribute(kinds.trueOrFalse) declare loop: boolean | undefined;
  /** Multiplies the speed of this spine, and not of those nested in it. */
  @attribute(kinds.notNegative, 1) declare speed: number;

  protected readonly belongsIn = 'a <spine-layout>';
  readonly #serial = ++unnamed;

  /**
   * Plays an animation over the spine's states, once by default, and then returns to `animation`. It waits for the
   * load. Resolves with `true` at the end, or a loop's first, and with `false` if it is interrupted or removed.
   */
  async play(name: string, options?: PlayRequest): Promise<boolean> {
    // A new element is about to be put in the page.
    if (!this.hasUpdated && !this.isConnected) await this.updateComplete;
    flushUpdates();
    let finished: boolean | undefined;
    await this.owner?.whenBuilt(async () => {
      finished = await this.owner?.actor.reconciler?.play(this.spineId, name, options);
    });
    return finished ?? false;
  }

  /** Ends what `play` began, on one track or on all, and returns to `animation`. */
  stop(track?: number): void {
    flushUpdates();
    if (this.owner) this.#stopIn(this.owner, track);
  }

  protected ownerFrom(parent: BaseElement): SpineLayoutElement | undefined {
    return 'bindSpine' in parent ? (parent as SpineLayoutElement) : undefined;
  }

  protected join(owner: SpineLayoutElement): () => void {
    return () => {
      this.#stopIn(owner);
      owner.bindSpine(this, undefined);
    };
  }

  protected apply(): void {
    const { of, attach, skin, animation, loop, speed } = this;
    const spineId = this.spineId;
    const part = {
      spineId,
      ...(of && { of }),
      ...(attach && { attach }),
      ...(skin && { skin }),
      ...(animation && { animation, loop }),
      ...(speed !== 1 && { speed }),
    };
    this.owner?.bindSpine(this, spineId ? part : undefined);
  }

  /** During a rebuild the animation is in a snapshot, so stopping has to wait for the new scene. */
  #stopIn(owner: SpineLayoutElement, track?: number): void {
    const spineId = this.spineId;
    const stop = () => owner.actor.reconciler?.stop(spineId, track);
    if (owner.actor.reconciler) stop();
    else if (owner.actor.stage) void owner.whenBuilt(stop);
  }

  /** @internal */
  get spineId(): string {
    return this.name || (this.of && `${this.of}#${this.#serial}`);
  }
}
