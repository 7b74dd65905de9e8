import type { BlendDefinition } from '../src/playback/definitions/definition.js';
import type { Point } from '../src/ports/index.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { Changes } from './base/base-element.js';
import { followPointer } from './features/follow-pointer.js';
import { DefinitionElement } from './spine-anim/definition-element.js';
import type { AnimOwner } from './spine-anim/owner.js';

/** Maps a length along a side to the range from -1 to 1. */
const signedShare = (length: number, side: number) => Math.min(Math.max((2 * length) / side - 1 || 0, -1), 1);

/**
 * Mixes animations of the `<spine-anim>` that it is in by a number, and gives that mix a name to play.
 *
 * @tag spine-blend
 */
export class SpineBlendElement extends DefinitionElement implements BlendDefinition {
  /** @internal */
  static override readonly tag = 'spine-blend';

  /** Each animation with its place: `idle 0, walk 1, run 3`, or in two dimensions `ahead 0 0, left -1 0, up 0 -1`. */
  @attribute(kinds.text, '') declare stops: string;
  /** The place among the stops to show: one number, or a pair. */
  @attribute(kinds.scale, 0) declare value: number | kinds.Pair;
  /** The seconds in which the blend goes most of the way to a new value. */
  @attribute(kinds.notNegative, 0) declare smoothing: number;
  /** `pointer` takes the value from the pointer, from -1 to 1 across the box and down it. */
  @attribute(kinds.oneOf('pointer', ''), '') declare follow: 'pointer' | '';

  #pointed: Point | undefined;

  /** @internal */
  get goal(): Point {
    const { value } = this;
    return this.#pointed ?? (typeof value === 'number' ? { x: value, y: 0 } : { x: value[0], y: value[1] });
  }

  /** A game sets `value` in every frame, so that goes straight to the actor, with no Lit update. @internal */
  override changed(name: string, before: unknown): void {
    if (name === 'value') this.owner?.actor.repose();
    else super.changed(name, before);
  }

  protected override join(owner: AnimOwner): () => void {
    const { actor, host } = owner;
    const leave = super.join(owner);
    const point = ({ x, y }: Point) => {
      const { width, height } = host.stage.view;
      this.#pointed = { x: signedShare(x, width), y: signedShare(y, height) };
      actor.repose();
    };
    const stopFollowing = this.follow ? followPointer(host, point) : undefined;
    return () => {
      stopFollowing?.();
      this.#pointed = undefined;
      leave();
    };
  }

  protected apply(changes: Changes<this>): void {
    if (changes.has('follow')) this.rejoin();
    this.owner?.actor.repose();
  }
}
