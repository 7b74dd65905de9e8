import { lazy } from '../src/shared/lazy.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { DrawableElement } from './base/drawable-element.js';
import { Feature } from './base/feature.js';
import { RigPartElement } from './features/rig-part-element.js';
import type { SlotDeclaration } from './spine-slot/dress.js';

const DRESS = new Feature<SlotDeclaration, DrawableElement>(
  lazy('<spine-slot>', () => import('./spine-slot/dress.js')),
);

/**
 * Overrides slots of the skeleton or layout that it is in, over whatever plays.
 *
 * @tag spine-slot
 * @slot - Drawable elements that hang on the slot, in place of its own art.
 * @fires spine-error - Its `image` or its `from` did not load, and the slot shows its own.
 */
export class SpineSlotElement extends RigPartElement {
  /** @internal */
  static override readonly tag = 'spine-slot';

  /** The slot, or several with commas between. `*` stands for any text, as in `hair-*`. In a layout, `spineId/slot`. */
  @attribute(kinds.text, '') declare name: string;
  /** Its colour, in place of the animated one. */
  @attribute(kinds.color) declare tint: string | number | undefined;
  /** The colour that the black of its art becomes, as Spine's Tint black. */
  @attribute(kinds.color) declare darkTint: string | number | undefined;
  /** Its opacity from 0 to 1, in place of the animated one. */
  @attribute(kinds.fraction) declare alpha: number | undefined;
  /** Hides it, and what hangs on it. */
  @attribute(kinds.flag, false) declare hidden: boolean;
  /** Which of its attachments it shows. */
  @attribute(kinds.text, '') declare attachment: string;
  /** Another export to take `attachment` from. */
  @attribute(kinds.url, '') declare from: string;
  /** A picture to stretch over its attachment, region or mesh, in place of that one's own. */
  @attribute(kinds.url, '') declare image: string;

  /** @internal */
  override readonly passesChildren = true;

  protected readonly feature = DRESS;
}
