import type { Rect, SkeletonInfo } from '../ports/index.js';
import type { SampledBounds } from './sampled-bounds.js';

/** What a stage frames: the first `animation` given, the present one, every one, or a rectangle. */
export type SkeletonFrame = 'first' | 'current' | 'all' | Rect;

/** How far a skeleton may reach beyond its sampled box, as a share of that box's longer side. */
const REACH = { plain: 0.1, loose: 1 };
const reach: Rect = { x: 0, y: 0, width: 0, height: 0 };

/** The room that one skeleton takes: the steady box that a stage frames, and the box that it stays within. */
export class Extent {
  frame: SkeletonFrame = 'first';
  /** Of its present rig and skins. */
  sampled: SampledBounds | undefined;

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
  dress(isNamed: boolean): boolean {
    const follows = this.frame === 'current' || !this.#hadSkin;
    this.#hadSkin ||= isNamed;
    return follows;
  }

  /** Forgets what came first. */
  reset(): void {
    this.#first = this.#current = [];
    this.#hadSkin = false;
  }

  bounds({ animations, declaredBounds }: SkeletonInfo): Rect | undefined {
    const { frame, sampled } = this;
    if (typeof frame === 'object') return frame;
    const everything = () => sampled?.overAll(animations.keys());
    const names = frame === 'first' ? this.#first : this.#current;
    const framed = frame === 'all' ? everything() : sampled?.overAll(names);
    return framed ?? sampled?.over(undefined) ?? everything() ?? declaredBounds;
  }

  /** A box that it stays within in an animation, which blending or physics loosens. Good until the next call. */
  reach(animation: string | undefined, isLoose: boolean): Rect | undefined {
    const box = this.sampled?.over(animation);
    if (!box) return undefined;
    const margin = (isLoose ? REACH.loose : REACH.plain) * Math.max(box.width, box.height);
    reach.x = box.x - margin;
    reach.y = box.y - margin;
    reach.width = box.width + 2 * margin;
    reach.height = box.height + 2 * margin;
    return reach;
  }
}
