import type { Rect, SkeletonInfo } from '../ports/index.js';
import type { SampledBounds } from './sampled-bounds.js';

/** What a stage frames: the first `animation` given, the present one, every one, or a rectangle. */
export type SkeletonFrame = 'first' | 'current' | 'all' | Rect;

/** Chooses the steady box of one skeleton that a stage frames. */
export class SkeletonFraming {
  frame: SkeletonFrame = 'first';

  #first: readonly string[] = [];
  #current: readonly string[] = [];
  #hadSkin = false;

  /** Takes the animations that are now declared, and says whether the frame follows them. */
  declare(animations: readonly string[]): boolean {
    const isFirst = !this.#first.length;
    if (isFirst) this.#first = animations;
    this.#current = animations;
    return this.frame === 'current' || (isFirst && this.frame === 'first');
  }

  /** Notes a change of skin, and says whether the frame follows it. */
  changeSkin(isNamed: boolean): boolean {
    const follows = this.frame === 'current' || !this.#hadSkin;
    this.#hadSkin ||= isNamed;
    return follows;
  }

  /** Forgets what came first. */
  reset(): void {
    this.#first = this.#current = [];
    this.#hadSkin = false;
  }

  bounds({ animations, declaredBounds }: SkeletonInfo, sampled: SampledBounds): Rect | undefined {
    const { frame } = this;
    if (typeof frame === 'object') return frame;
    const everything = () => sampled.overAll(animations.keys());
    const names = frame === 'first' ? this.#first : this.#current;
    const framed = frame === 'all' ? everything() : sampled.overAll(names);
    return framed ?? sampled.over(undefined) ?? everything() ?? declaredBounds;
  }
}
