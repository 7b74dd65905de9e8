import { BoneDriver, type BoneGoal } from '../src/stage/bone-driver.js';
import type { Point } from '../src/ports/index.js';
import { lazy } from '../src/shared/lazy.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { BaseElement, Changes } from './base/base-element.js';
import { CompanionElement } from './base/companion-element.js';
import { DrawableElement, RADIANS_PER_DEGREE } from './base/drawable-element.js';
import { Feature } from './base/feature.js';
import type { Draggable } from './spine-bone/drag.js';
import { followPointer } from './features/follow-pointer.js';
import type { Eased } from './spine-bone/ease.js';

const DRAG = new Feature<Draggable, DrawableElement>(lazy('dragging', () => import('./spine-bone/drag.js')));
const EASE = new Feature<Eased, BoneDriver>(
  lazy('limit and smoothing', () => import('./spine-bone/ease.js')),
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
export class SpineBoneElement extends CompanionElement<DrawableElement> {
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

  protected readonly belongsIn = 'a <spine-anim> or a <spine-layout>';
  #driver: BoneDriver | undefined;
  #pulled: Pick<BoneGoal, 'screen' | 'pull'> | undefined;

  /** @internal */
  pullTo(screen: Point | undefined, pull?: number): void {
    this.#pulled = { screen, pull };
    this.#aim();
  }

  protected ownerFrom(parent: BaseElement): DrawableElement | undefined {
    return parent instanceof DrawableElement && parent.actor.hasRigs ? parent : undefined;
  }

  protected join(owner: DrawableElement): () => void {
    const { actor, host } = owner;
    const driver = (this.#driver = new BoneDriver(actor, this.name));
    driver.onWarning = (problem) => this.warn(problem);
    const stopFollowing =
      this.follow === 'pointer' ? followPointer(host, (point) => this.pullTo(point)) : undefined;
    if (this.follow === 'drag') DRAG.keep(this, owner);
    return () => {
      DRAG.keep(this, undefined);
      EASE.keep(this, undefined);
      stopFollowing?.();
      driver.destroy();
      this.#driver = this.#pulled = undefined;
    };
  }

  protected apply(changes: Changes<this>): void {
    if (changes.has('name', 'follow')) this.rejoin();
    EASE.keep(this, this.limit || this.smoothing ? this.#driver : undefined);
    this.#aim();
  }

  #aim(): void {
    if (!this.#driver) return;
    const { x, y, strength } = this;
    const rotation = this.rotation === undefined ? undefined : this.rotation * RADIANS_PER_DEGREE;
    this.#driver.goal = { x, y, rotation, strength, ...this.#pulled };
  }
}
