import { lazy } from '../src/shared/lazy.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { DrawableElement } from './base/drawable-element.js';
import { Feature } from './base/feature.js';
import { RigPartElement } from './features/rig-part-element.js';
import type { BoneDeclaration } from './spine-bone/drive.js';

const DRIVE = new Feature<BoneDeclaration, DrawableElement>(
  lazy('<spine-bone>', () => import('./spine-bone/drive.js')),
);

const radii: kinds.Kind<kinds.Pair> = {
  expects: 'one or two radii of 0 or more, as in "30 15"',
  parse: (input) => [kinds.pair.parse(input)].find((pair) => pair && Math.min(...pair) >= 0),
};

/**
 * Drives one bone of the skeleton or layout that it is in, such as an IK target.
 *
 * @tag spine-bone
 */
export class SpineBoneElement extends RigPartElement {
  /** @internal */
  static override readonly tag = 'spine-bone';

  /** The bone. In a layout, `spineId/bone`. */
  @attribute(kinds.text, '') declare name: string;
  /** Where it goes across, in its parent element's units. Without it, as animated. */
  @attribute(kinds.number) declare x: number | undefined;
  /** Where it goes down, in its parent element's units. Without it, as animated. */
  @attribute(kinds.number) declare y: number | undefined;
  /** Where it points, in degrees clockwise. Without it, as animated. */
  @attribute(kinds.number) declare rotation: number | undefined;
  /** `pointer` tracks the pointer over the whole page. With `drag`, a pointer or a finger can pull it. */
  @attribute(kinds.oneOf('pointer', 'drag', ''), '') declare follow: 'pointer' | 'drag' | '';
  /** How far it goes, from 0 (as animated) to 1. */
  @attribute(kinds.fraction, 1) declare strength: number;
  /** How far it may go from where it is animated: the radii of an ellipse, across and down, as in `30 15`. */
  @attribute(radii) declare limit: kinds.Pair | undefined;
  /** The seconds in which it goes most of the way to a new goal. */
  @attribute(kinds.notNegative, 0) declare smoothing: number;

  protected readonly feature = DRIVE;
  protected override readonly restartsFor = ['name', 'follow'];
}
