import type { BaseElement, Changes } from '../base/base-element.js';
import { CompanionElement } from '../base/companion-element.js';
import { DrawableElement } from '../base/drawable-element.js';
import type { Feature } from '../base/feature.js';

/** An element that overrides a bone, a slot or a constraint of the skeleton or layout that it is in. */
export abstract class RigPartElement extends CompanionElement<DrawableElement> {
  /** Does the element's work, for as long as it has an owner. */
  protected abstract readonly feature: Pick<Feature<this, DrawableElement>, 'keep'>;
  /** The attributes whose change starts the feature again. */
  protected readonly restartsFor: readonly string[] = [];
  protected readonly belongsIn = 'a <spine-anim> or a <spine-layout>';

  protected ownerFrom(parent: BaseElement): DrawableElement | undefined {
    return parent instanceof DrawableElement && parent.actor.hasRigs ? parent : undefined;
  }

  protected join(): () => void {
    return () => this.feature.keep(this, undefined);
  }

  protected apply(changes: Changes<this>): void {
    if (changes.has(...(this.restartsFor as (keyof this)[]))) this.rejoin();
    this.feature.keep(this, this.owner);
  }
}
