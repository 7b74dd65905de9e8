import { Actor } from '../src/core/stage/actor.js';
import { DrawableElement } from './base/drawable-element.js';

/**
 * Moves, fades, tints and times its children together.
 *
 * @tag spine-group
 * @slot - Drawable elements.
 */
export class SpineGroupElement extends DrawableElement {
  readonly actor = new Actor();
}
