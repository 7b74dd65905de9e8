import type { DeclaredTrack } from '../src/playback/declarations.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { BaseElement, Changes } from './base/base-element.js';
import { CompanionElement } from './base/companion-element.js';
import { flushUpdates } from './base/updates.js';
import type { SpineAnimElement } from './spine-anim.js';

const trackIndex = kinds.numberThat('a whole number from 0 to 999', (index) => /^\d{1,3}$/.test(`${index}`));

/**
 * Declares one track of the `<spine-anim>` that it is in.
 *
 * @tag spine-track
 */
export class SpineTrackElement extends CompanionElement<SpineAnimElement> {
  /** @internal */
  static override readonly tag = 'spine-track';

  /** Which track, in place of that part of its parent's `animation`. Without it, the next one up. */
  @attribute(trackIndex) declare index: number | undefined;
  /** `aim`, or a queue, `draw > aim`. */
  @attribute(kinds.text, '') declare animation: string;
  /** Plays the last of a queue once, where it would loop. */
  @attribute(kinds.flag, false) declare once: boolean;
  /** Multiplies the speed of this track. With 0 it stays at `time`. */
  @attribute(kinds.notNegative, 1) declare speed: number;
  /** Seeks. The property reads the playhead. */
  @attribute(kinds.notNegative, 0, { read: (element: SpineTrackElement) => element.playhead })
  declare time: number;
  /** How much it counts over the tracks beneath, from 0 to 1. */
  @attribute(kinds.fraction, 1) declare alpha: number;
  /** Adds its motion to that of the tracks beneath, where it would replace it. */
  @attribute(kinds.flag, false) declare additive: boolean;

  /** @internal */
  start: DeclaredTrack['start'];

  protected readonly belongsIn = 'a <spine-anim>';

  /** With no speed, its `time` is a pose and no seek. @internal */
  override forgetSeek(): void {
    if (this.speed === 0) return;
    super.forgetSeek();
    this.#takeTime();
  }

  protected ownerFrom(parent: BaseElement): SpineAnimElement | undefined {
    return 'bindTrack' in parent ? (parent as SpineAnimElement) : undefined;
  }

  protected join(owner: SpineAnimElement): () => void {
    return () => owner.bindTrack(this, false);
  }

  protected apply(changes: Changes<this>): void {
    if (changes.has('time')) this.#takeTime();
    this.owner?.bindTrack(this, true);
  }

  #takeTime(): void {
    const seconds = this.given.time as number | undefined;
    this.start = seconds === undefined ? undefined : { seconds };
  }

  private get playhead(): number {
    flushUpdates();
    return this.owner?.actor.session?.timeOf(this) ?? this.start?.seconds ?? 0;
  }
}
