import type { Rect } from '../ports/index.js';
import { intersection, union } from '../shared/rects.js';
import type { Catalog } from './catalog.js';
import { parseProgram } from './program.js';
import type { Dressing, Combination, SampledBounds } from './sampled-bounds.js';
import type { TrackPlan } from './track-queues.js';

/**
 * What a stage frames: whatever plays, the first `animation` given, the present one, all animations, some by name, or a
 * rectangle.
 */
export type SkeletonFrame = 'auto' | 'first' | 'current' | 'all' | (string & {}) | Rect;

/** Queues on several tracks multiply, and each combination takes a while to measure. */
const MAX_COMBINATIONS = 12;

/** Keyed by their JSON. */
type Combinations = Map<string, Combination>;

/** The combinations that some tracks may play. The lowest track also counts alone, as do those under a track with `alpha`. */
function combinationsOf(plans: readonly (TrackPlan | undefined)[], catalog: Catalog): Combinations {
  let lowest: Combination[] | undefined;
  let all: Combination[] = [[]];
  for (const plan of plans) {
    if (!plan?.names.length) continue;
    const { names, alpha = 1, additive } = plan;
    const over = all.flatMap((under) =>
      catalog.expand(names).map((animation) => [...under, { animation, additive: additive || undefined }]),
    );
    lowest ??= over;
    all = [...over, ...(alpha < 1 ? all : [])].slice(0, MAX_COMBINATIONS);
  }
  return new Map(
    [...(lowest ?? []), ...all].map((combination) => [JSON.stringify(combination), combination]),
  );
}

/** While the resting frame is this many times as long as the playing art, the frame zooms in. */
const MAX_SLACK = 1.6;

const longerSide = ({ width, height }: Rect) => Math.max(width, height);

/** Chooses the box of one skeleton that a stage frames. */
export class SkeletonFraming {
  #frame: SkeletonFrame = 'auto';
  #first: Combinations | undefined;
  #current: Combinations = new Map();
  #plans: readonly (TrackPlan | undefined)[] = [];
  readonly #declared: Combinations = new Map();
  /** The latest override of each slot. */
  readonly #dressings = new Map<string, Dressing>();
  #hadSkin = false;
  /** The box that an eased frame returns to. It is measured once, because it also sizes the element. */
  #home: Rect | undefined;
  /** The skins that `#home` was measured in, so that a smaller skin is not zoomed in on. */
  #homeOutfit: SampledBounds | undefined;

  /** Only a lone element eases: in a shared frame, one skeleton's jump would zoom all the others. */
  constructor(
    readonly isAlone: () => boolean,
    readonly tracks: { readonly catalog: Catalog },
  ) {}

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
    const { catalog } = this.tracks;
    const hasAny = plans.some((plan) => plan?.names.length);
    const isFirst = hasAny && !this.#first;
    const before = [...this.#current.keys()].join();
    const current = (this.#current = combinationsOf(plans, catalog));
    this.#plans = plans;
    if (isFirst) {
      this.#first = current;
      this.#declared.delete('[]');
    }
    const reacting = reactions.length
      ? combinationsOf([{ names: reactions }, ...plans.slice(1)], catalog)
      : [];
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

  /** Records a slot's override, or with `undefined` its removal. */
  dress(slot: string, dressing: Dressing | undefined): void {
    if (dressing) this.#dressings.set(slot, dressing);
    else this.#dressings.delete(slot);
  }

  /** The animations that `frame` lists, if it is such a list. */
  named(): string[] {
    const { frame } = this;
    return typeof frame === 'object' || /^(auto|first|current|all)$/.test(frame)
      ? []
      : parseProgram(frame, this.tracks.catalog).flat();
  }

  /** The steady box. */
  bounds(sampled: SampledBounds): Rect | undefined {
    const {
      frame,
      tracks: { catalog },
    } = this;
    const { animations, declaredBounds } = catalog.info;
    if (typeof frame === 'object') return frame;
    const over = (names: Iterable<string>) =>
      sampled.overAll([...names].filter((name) => animations.has(name)));
    const overAny = (combinations: Combinations | undefined) =>
      boxAround(combinations, [sampled]) ??
      sampled.over(undefined) ??
      over(animations.keys()) ??
      declaredBounds;
    if (this.eases && !this.#home) {
      const resting = this.#plans.map((plan) => plan && { ...plan, names: plan.names.slice(-1) });
      this.#home = overAny(combinationsOf(resting, catalog));
      this.#homeOutfit = sampled;
    }
    if (this.eases) return this.#home;
    const usual = frame === 'first' ? this.#first : frame === 'current' ? this.#current : this.#declared;
    return over(frame === 'all' ? animations.keys() : catalog.expand(this.named())) ?? overAny(usual);
  }

  /** The box around what plays. It includes `home` too, unless `home` is far larger and `keepsHome` is false. */
  goal(home: Rect, playing: readonly TrackPlan[], sampled: SampledBounds, keepsHome: boolean): Rect {
    const outfits = [sampled, ...Array.from(this.#dressings.values(), (each) => sampled.dressed(each))];
    const needed = boxAround(combinationsOf(playing, this.tracks.catalog), outfits);
    const roomy = union(home, needed) as Rect;
    const isFarSmaller = (box: Rect) => longerSide(roomy) > MAX_SLACK * longerSide(box);
    if (!needed || keepsHome || !isFarSmaller(needed)) return roomy;
    // Without the setup pose, a character that shrinks or curls up would be zoomed in on.
    const tight = union(intersection(home, this.#homeOutfit?.over(undefined)) ?? home, needed) as Rect;
    return isFarSmaller(tight) ? tight : roomy;
  }
}

function boxAround(
  combinations: Combinations | undefined,
  outfits: readonly SampledBounds[],
): Rect | undefined {
  return [...(combinations?.values() ?? [])]
    .flatMap((combination) => outfits.map((outfit) => outfit.together(combination)))
    .reduce(union, undefined);
}
