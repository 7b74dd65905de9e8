import { lazy } from '../src/shared/lazy.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { DrawableElement } from './base/drawable-element.js';
import { Feature } from './base/feature.js';
import { RigPartElement } from './features/rig-part-element.js';
import type { ConstraintDeclaration } from './spine-constraint/override.js';

const OVERRIDE = new Feature<ConstraintDeclaration, DrawableElement>(
  lazy('<spine-constraint>', () => import('./spine-constraint/override.js')),
);

/**
 * Overrides one constraint of the skeleton or layout that it is in, over whatever plays.
 *
 * @tag spine-constraint
 */
export class SpineConstraintElement extends RigPartElement {
  /** @internal */
  static override readonly tag = 'spine-constraint';

  /** An IK, transform, path or physics constraint, or a slider. In a layout, `spineId/constraint`. */
  @attribute(kinds.text, '') declare name: string;
  /** How much the constraint counts, where 0 is off and 1 is in full. Without it, as animated. */
  @attribute(kinds.number) declare mix: number | undefined;
  /** The time of a Spine 4.3 slider, in seconds of its animation. Without it, as animated. */
  @attribute(kinds.notNegative) declare value: number | undefined;

  protected readonly feature = OVERRIDE;
}
