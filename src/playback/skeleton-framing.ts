import type { Rect, SkeletonInfo } from '../ports/index.js';
import { parseProgram } from './program.js';
import type { SampledBounds } from './sampled-bounds.js';

/**
 * What a stage frames: all that has been declared so far, the first `animation` given, the present one, every one,
 * some by name, or a rectangle.
 */
export type SkeletonFrame = 'auto' | 'first' | 'current' | 'all' | (string & {}) | Rect;

/** Chooses the steady box of one skeleton that a stage frames. */
export class SkeletonFraming {
  frame: SkeletonFrame = 'auto';

  #first: readonly string[] = [];
  #current: readonly string[] = [];
  /** With `undefined` for the setup pose. */
  readonly #declared = new Set<string | undefined>();
  #hadSkin = false;

  /**
   * Takes the animations that are now declared, and those that the pointer may start. Says whether the frame follows
   * them. One that it shares with others does not grow, since they would all be measured again.
   */
  declare(animations: readonly string[], reactions: readonly string[], isAlone: boolean): boolean {
    const [{ frame }, { size }, isFirst] = [
      this,
      this.#declared,
      !this.#first.length && animations.length > 0,
    ];
    const isNew = animations.join() !== this.#current.join();
    if (isFirst) {
      this.#first = animations;
      this.#declared.delete(undefined);
    }
    this.#current = animations;
    for (const name of [...(this.#first.length ? animations : [undefined]), ...reactions])
      this.#declared.add(name);
    if (frame === 'current') return isNew;
    return frame === 'auto'
      ? isFirst || (isAlone && this.#declared.size > size)
      : isFirst && frame === 'first';
  }

  /** Notes a change of skin, and says whether the frame follows it. */
  changeSkin(isNamed: boolean): boolean {
    const follows = this.frame === 'current' || !this.#hadSkin;
    this.#hadSkin ||= isNamed;
    return follows;
  }

  /** The animations that `frame` lists, if it is such a list. */
  named(info: SkeletonInfo): string[] {
    const { frame } = this;
    return typeof frame === 'object' || /^(auto|first|current|all)$/.test(frame)
      ? []
      : parseProgram(frame, info).flat();
  }

  bounds(info: SkeletonInfo, sampled: SampledBounds): Rect | undefined {
    const [{ frame }, { animations, declaredBounds }] = [this, info];
    if (typeof frame === 'object') return frame;
    const named = frame === 'all' ? [...animations.keys()] : this.named(info);
    const usual = frame === 'first' ? this.#first : frame === 'current' ? this.#current : this.#declared;
    const over = (names: Iterable<string | undefined>) =>
      sampled.overAll([...names].filter((name) => name === undefined || animations.has(name)));
    return over(named) ?? over(usual) ?? sampled.over(undefined) ?? over(animations.keys()) ?? declaredBounds;
  }
}
