import type { Rect, SkeletonInfo } from '../ports/index.js';
import { union } from '../shared/rects.js';
import { parseProgram } from './program.js';
import type { Dressing, Ensemble, SampledBounds } from './sampled-bounds.js';
import type { TrackPlan } from './track-queues.js';

/**
 * What a stage frames: all that has been declared so far, the first `animation` given, the present one, every one,
 * some by name, or a rectangle.
 */
export type SkeletonFrame = 'auto' | 'first' | 'current' | 'all' | (string & {}) | Rect;

/** Queues on several tracks multiply, and each ensemble takes a while to measure. */
const MAX_ENSEMBLES = 12;

/** By their JSON. */
type Ensembles = Map<string, Ensemble>;

/** What some tracks may play at once. The lowest also counts alone, as does what lies beneath a faint one. */
function ensemblesOf(plans: readonly (TrackPlan | undefined)[]): Ensembles {
  let lowest: Ensemble[] | undefined;
  let all: Ensemble[] = [[]];
  for (const plan of plans) {
    if (!plan?.names.length) continue;
    const { names, alpha = 1, additive } = plan;
    const over = all.flatMap((under) =>
      names.map((animation) => [...under, { animation, additive: additive || undefined }]),
    );
    lowest ??= over;
    all = [...over, ...(alpha < 1 ? all : [])].slice(0, MAX_ENSEMBLES);
  }
  return new Map([...(lowest ?? []), ...all].map((ensemble) => [JSON.stringify(ensemble), ensemble]));
}

/** Chooses the steady box of one skeleton that a stage frames. */
export class SkeletonFraming {
  frame: SkeletonFrame = 'auto';

  #first: Ensembles | undefined;
  #current: Ensembles = new Map();
  readonly #declared: Ensembles = new Map();
  /** The last of each slot. */
  readonly #dressings = new Map<string, Dressing>();
  #hadSkin = false;
  /** What a frame that grows has held so far, in any skin. */
  #grown: Rect | undefined;

  /** A frame that is shared with others does not grow, since they would all be measured again. */
  constructor(readonly isAlone: () => boolean) {}

  /**
   * Takes the tracks that are now declared, and the animations that the pointer may start on the first. Says whether the
   * frame follows them.
   */
  declare(plans: readonly (TrackPlan | undefined)[], reactions: readonly string[]): boolean {
    const { frame } = this;
    const { size } = this.#declared;
    const hasAny = plans.some((plan) => plan?.names.length);
    const isFirst = hasAny && !this.#first;
    const before = [...this.#current.keys()].join();
    const current = (this.#current = ensemblesOf(plans));
    if (isFirst) {
      this.#first = current;
      this.#declared.delete('[]');
      this.#grown = undefined;
    }
    const reacting = reactions.length ? ensemblesOf([{ names: reactions }, ...plans.slice(1)]) : [];
    for (const entry of [...(hasAny || !this.#first ? current : []), ...reacting])
      this.#declared.set(...entry);
    if (frame === 'current') return [...current.keys()].join() !== before;
    return isFirst ? frame === 'auto' || frame === 'first' : this.#grows && this.#declared.size > size;
  }

  /** Notes a change of skin, and says whether the frame follows it. */
  changeSkin(isNamed: boolean): boolean {
    const isFirst = !this.#hadSkin;
    if (isFirst) this.#grown = undefined;
    this.#hadSkin ||= isNamed;
    return isFirst || this.#grows || this.frame === 'current';
  }

  /** Notes what a slot has been told to show, and says whether the frame follows it. */
  dress(dressing: Dressing): boolean {
    const before = this.#dressings.get(dressing.slot);
    this.#dressings.set(dressing.slot, dressing);
    return dressing.key !== before?.key && this.#grows;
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
    const over = (names: Iterable<string>) =>
      sampled.overAll([...names].filter((name) => animations.has(name)));
    const overUsual = () => {
      const grows = this.#grows;
      const dressed = grows ? [...this.#dressings.values()].map((each) => sampled.dressed(each)) : [];
      const box = [...(usual?.values() ?? [])]
        .filter((ensemble) => ensemble.every(({ animation }) => animations.has(animation)))
        .flatMap((ensemble) => [sampled, ...dressed].map((look) => look.together(ensemble)))
        .reduce(union, undefined);
      return (this.#grown = union(grows ? this.#grown : undefined, box));
    };
    return over(named) ?? overUsual() ?? sampled.over(undefined) ?? over(animations.keys()) ?? declaredBounds;
  }

  get #grows(): boolean {
    return this.frame === 'auto' && this.isAlone();
  }
}
