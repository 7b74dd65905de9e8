import type { Rect, SkeletonInfo } from '../ports/index.js';
import { intersection, union } from '../shared/rects.js';
import { parseProgram } from './program.js';
import type { Dressing, Ensemble, SampledBounds } from './sampled-bounds.js';
import type { TrackPlan } from './track-queues.js';

/**
 * What a stage frames: whatever plays, the first `animation` given, the present one, every one, some by name, or a
 * rectangle.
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

/** A resting frame this many times as long as what plays would waste the box, and is given up meanwhile. */
const MAX_SLACK = 1.6;

const longerSide = ({ width, height }: Rect) => Math.max(width, height);

/** Chooses the box of one skeleton that a stage frames. */
export class SkeletonFraming {
  #frame: SkeletonFrame = 'auto';
  #first: Ensembles | undefined;
  #current: Ensembles = new Map();
  /** What the present queues end on. */
  #resting: Ensembles = new Map();
  readonly #declared: Ensembles = new Map();
  /** The last of each slot. */
  readonly #dressings = new Map<string, Dressing>();
  #hadSkin = false;
  /** The box that an eased frame returns to. It is measured once, because it also sizes the element. */
  #home: Rect | undefined;
  /** The setup pose in the skin that `#home` was measured in, so that a smaller skin is not zoomed in on. */
  #homePose: Rect | undefined;

  /** Only a lone element eases: in a shared frame, one skeleton's jump would zoom all the others. */
  constructor(readonly isAlone: () => boolean) {}

  get frame(): SkeletonFrame {
    return this.#frame;
  }
  set frame(frame: SkeletonFrame) {
    if (frame !== this.#frame) this.#home = undefined;
    this.#frame = frame;
  }

  get eases(): boolean {
    return this.#frame === 'auto' && this.isAlone();
  }

  /**
   * Takes the tracks that are now declared, and the animations that the pointer may start on the first. Says whether
   * `bounds` may have changed.
   */
  declare(plans: readonly (TrackPlan | undefined)[], reactions: readonly string[]): boolean {
    const { frame } = this;
    const hasAny = plans.some((plan) => plan?.names.length);
    const isFirst = hasAny && !this.#first;
    const before = [...this.#current.keys()].join();
    const current = (this.#current = ensemblesOf(plans));
    this.#resting = ensemblesOf(plans.map((plan) => plan && { ...plan, names: plan.names.slice(-1) }));
    if (isFirst) {
      this.#first = current;
      this.#declared.delete('[]');
    }
    const reacting = reactions.length ? ensemblesOf([{ names: reactions }, ...plans.slice(1)]) : [];
    for (const entry of [...(hasAny || !this.#first ? current : []), ...reacting])
      this.#declared.set(...entry);
    if (frame === 'current') return [...current.keys()].join() !== before;
    return isFirst && (frame === 'auto' || frame === 'first');
  }

  /** Notes a change of skin, and says whether `bounds` may have changed. */
  changeSkin(isNamed: boolean): boolean {
    const isFirst = !this.#hadSkin;
    this.#hadSkin ||= isNamed;
    if (isFirst && isNamed) this.#home = undefined;
    return isFirst || this.frame === 'current';
  }

  /** Notes what a slot has been told to show, or that it shows its own again. */
  dress(slot: string, dressing: Dressing | undefined): void {
    if (dressing) this.#dressings.set(slot, dressing);
    else this.#dressings.delete(slot);
  }

  /** The animations that `frame` lists, if it is such a list. */
  named(info: SkeletonInfo): string[] {
    const { frame } = this;
    return typeof frame === 'object' || /^(auto|first|current|all)$/.test(frame)
      ? []
      : parseProgram(frame, info).flat();
  }

  /** The steady box. */
  bounds(info: SkeletonInfo, sampled: SampledBounds): Rect | undefined {
    const [{ frame }, { animations, declaredBounds }] = [this, info];
    if (typeof frame === 'object') return frame;
    const over = (names: Iterable<string>) =>
      sampled.overAll([...names].filter((name) => animations.has(name)));
    const overAny = (ensembles: Ensembles | undefined) =>
      boxAround(ensembles, [sampled]) ?? sampled.over(undefined) ?? over(animations.keys()) ?? declaredBounds;
    if (this.eases && !this.#home) this.#homePose = sampled.over(undefined);
    if (this.eases) return (this.#home ??= overAny(this.#resting));
    const usual = frame === 'first' ? this.#first : frame === 'current' ? this.#current : this.#declared;
    return over(frame === 'all' ? animations.keys() : this.named(info)) ?? overAny(usual);
  }

  /** The box that holds what plays. It holds `home` too, unless that may go and is far larger than is needed. */
  goal(home: Rect, playing: readonly TrackPlan[], sampled: SampledBounds, keepsHome: boolean): Rect {
    const outfits = [sampled, ...Array.from(this.#dressings.values(), (each) => sampled.dressed(each))];
    const needed = boxAround(ensemblesOf(playing), outfits);
    const roomy = union(home, needed) as Rect;
    // Without the setup pose, a character that shrinks or curls up would be zoomed in on.
    const tight = needed && (union(intersection(home, this.#homePose) ?? home, needed) as Rect);
    return tight && !keepsHome && longerSide(roomy) > MAX_SLACK * longerSide(tight) ? tight : roomy;
  }
}

function boxAround(ensembles: Ensembles | undefined, outfits: readonly SampledBounds[]): Rect | undefined {
  return [...(ensembles?.values() ?? [])]
    .flatMap((ensemble) => outfits.map((outfit) => outfit.together(ensemble)))
    .reduce(union, undefined);
}
