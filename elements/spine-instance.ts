import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { BaseElement } from './base/base-element.js';
import { CompanionElement } from './base/companion-element.js';
import { SpineLayoutElement } from './spine-layout.js';

/**
 * Sets the skin, animation and speed of one spine of the layout that it is in.
 *
 * @tag spine-instance
 */
export class SpineInstanceElement extends CompanionElement<SpineLayoutElement> {
  /** The spine's id, such as `reel_2`. */
  @attribute(kinds.text, '') declare name: string;
  /** Its skin, in place of the layout's. */
  @attribute(kinds.text, '') declare skin: string;
  /** An animation, by its full or base name. It loops if its full name has `_loop`. */
  @attribute(kinds.text, '') declare animation: string;
  /** Multiplies the speed of this spine, and not of those nested in it. */
  @attribute(kinds.notNegative, 1) declare speed: number;

  protected readonly belongsIn = 'a <spine-layout>';

  protected ownerFrom(parent: BaseElement): SpineLayoutElement | undefined {
    return parent instanceof SpineLayoutElement ? parent : undefined;
  }

  protected join(owner: SpineLayoutElement): () => void {
    return () => owner.bindSpine(this, undefined);
  }

  protected apply(): void {
    const { name: spineId, skin, animation, speed } = this;
    const part = {
      spineId,
      ...(skin && { skin }),
      ...(animation && { animation }),
      ...(speed !== 1 && { speed }),
    };
    this.owner?.bindSpine(this, spineId ? part : undefined);
  }
}
