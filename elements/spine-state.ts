import type { StateDefinition } from '../src/playback/definitions/definition.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { Changes } from './base/base-element.js';
import { DefinitionElement } from './spine-anim/definition-element.js';
import type { AnimOwner } from './spine-anim/owner.js';

/** The owner's own `:state()` names, which our style sheets act on. */
const RESERVED = /^(empty|loading|ready|error|staged|hidden)$/;

/**
 * Gives the `<spine-anim>` that it is in a name to play, with an entrance and an exit.
 *
 * @tag spine-state
 */
export class SpineStateElement extends DefinitionElement implements StateDefinition {
  /** @internal */
  static override readonly tag = 'spine-state';

  /** An animation that plays once, first. */
  @attribute(kinds.text, '') declare enter: string;
  /** The animation or blend that then loops. By default, the one that has the state's name. */
  @attribute(kinds.text, '') declare animation: string;
  /** An animation that plays once when something else is asked for, before that. */
  @attribute(kinds.text, '') declare exit: string;

  /** While the state is active, the element and the name that `:state()` matches. */
  #marked: { owner: AnimOwner; name: string } | undefined;

  /** @internal */
  setActive(isActive: boolean): void {
    const { owner, name } = this;
    const marked = this.#marked ?? (isActive && owner ? { owner, name } : undefined);
    if (!marked || isActive === Boolean(this.#marked)) return;
    this.#marked = isActive ? marked : undefined;
    this.setState('active', isActive);
    if (!RESERVED.test(marked.name)) marked.owner.setState(marked.name, isActive);
  }

  protected override join(owner: AnimOwner): () => void {
    const leave = super.join(owner);
    return () => {
      this.setActive(false);
      leave();
    };
  }

  protected apply(changes: Changes<this>): void {
    if (changes.has('name')) this.setActive(false);
    this.owner?.actor.repose();
  }
}
