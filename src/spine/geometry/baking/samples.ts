import type { BlendMode } from '../../../ports/index.js';
import { cached } from '../../../shared/memo.js';
import type * as spine from '../../spine-ts.js';
import type { AttachmentImage } from '../attachment-image.js';
import type { SlotRun } from '../skeleton-geometry.js';
import type { SharedSkeleton } from './shared-skeleton.js';

const STEPS_PER_SECOND = 60;
/** How often a step may be halved: down to half a millisecond, where what is left is a jump. */
const MAX_HALVINGS = 5;
/** How far a vertex may be from the straight line between two samples, as a share of the skeleton's size. */
const TOLERANCE = 0.001;
const COLOR_TOLERANCE = 2;
/** The line is checked at its quarters. Where a path turns a corner between them, it is this much further off. */
const WORST_BETWEEN_CHECKS = 4 / 3;
/** The work that a bake may take, in units of about 0.1 microseconds. More would never pay for itself. */
const MAX_WORK = 3e7;

/** One image in one slot. It is the same object in every sample that shows it. */
export interface Piece {
  readonly image: AttachmentImage;
  readonly blend: BlendMode;
}

/** What a skeleton draws at one moment. */
export interface Sample {
  readonly time: number;
  /** Back to front. */
  readonly pieces: readonly Piece[];
  /** The vertices of each piece in turn. */
  readonly positions: Float32Array;
  /** A light and a dark colour for each piece. */
  readonly colors: Uint32Array;
  /** How far a blend with the next sample may put a vertex from its place. At a jump, `Infinity`. */
  error: number;
}

class Unbakeable extends Error {}

function sizeOf({ positions }: Sample): number {
  const [least, most] = [
    [Infinity, Infinity],
    [-Infinity, -Infinity],
  ] as [[number, number], [number, number]];
  positions.forEach((value, at) => {
    const axis = (at % 2) as 0 | 1;
    least[axis] = Math.min(least[axis], value);
    most[axis] = Math.max(most[axis], value);
  });
  return Math.max(most[0] - least[0], most[1] - least[1], 0);
}

const showsSame = (a: Sample, b: Sample) =>
  a.pieces.length === b.pieces.length && a.pieces.every((piece, index) => piece === b.pieces[index]);

const bytesOf = ({ colors }: Sample) => new Uint8Array(colors.buffer);

/** How far the vertices of a sample are from a blend of two others. `Infinity`, if it differs in more than that. */
function errorOf(between: Sample, from: Sample, to: Sample): number {
  if (!showsSame(from, between) || !showsSame(between, to)) return Infinity;
  const share = (between.time - from.time) / (to.time - from.time);
  const offBy = (at: number, own: ArrayLike<number>, start: ArrayLike<number>, end: ArrayLike<number>) =>
    (start[at] as number) * (1 - share) + (end[at] as number) * share - (own[at] as number);

  const colors = [bytesOf(between), bytesOf(from), bytesOf(to)] as const;
  if (colors[0].some((_, at) => Math.abs(offBy(at, ...colors)) > COLOR_TOLERANCE)) return Infinity;
  let worst = 0;
  for (let at = 0; at < between.positions.length; at += 2) {
    const x = offBy(at, between.positions, from.positions, to.positions);
    const y = offBy(at + 1, between.positions, from.positions, to.positions);
    worst = Math.max(worst, x * x + y * y);
  }
  return Math.sqrt(worst);
}

/** A job that yields the cost of each piece of work, so that the work can be spread over frames. */
export type Job<Result> = Generator<number, Result>;

/** Samples one animation, closer together wherever a straight line between two samples would show. */
class Sampler {
  readonly #samples: Sample[] = [];
  readonly #skeleton: SharedSkeleton;
  readonly #pieces = new Map<spine.Slot, Map<AttachmentImage, Piece>>();
  readonly #poseWork: number;
  #workLeft = MAX_WORK;
  #verticesLeft: number;
  #tolerance = 0;

  constructor(skeleton: SharedSkeleton, maxVertices: number) {
    this.#skeleton = skeleton;
    this.#poseWork = skeleton.poseWork;
    this.#verticesLeft = maxVertices;
  }

  *run(): Job<Sample[]> {
    const { duration } = this.#skeleton.animation;
    const steps = Math.ceil(duration * STEPS_PER_SECOND - 1e-3);
    let from = yield* this.#sample(0);
    if ((from.positions.length / 2) * steps > this.#verticesLeft || this.#poseWork * steps * 4 > MAX_WORK)
      throw new Unbakeable();
    this.#keep(from);
    for (let step = 1; step <= steps; step++) {
      const to = yield* this.#sample((duration * step) / steps);
      this.#tolerance = TOLERANCE * Math.max(sizeOf(from), sizeOf(to));
      yield* this.#fill(from, yield* this.#sampleBetween(from, to), to, MAX_HALVINGS);
      from = to;
    }
    return this.#samples;
  }

  /** Adds the samples after `from`, as far as `to`. */
  *#fill(from: Sample, middle: Sample, to: Sample, halvings: number): Job<void> {
    const early = yield* this.#sampleBetween(from, middle);
    const late = yield* this.#sampleBetween(middle, to);
    const error = Math.max(...[early, middle, late].map((between) => errorOf(between, from, to)));
    const isStraight = error <= this.#tolerance;
    if (isStraight || !halvings) {
      from.error = isStraight ? error * WORST_BETWEEN_CHECKS : Infinity;
      this.#keep(to);
    } else {
      yield* this.#fill(from, early, middle, halvings - 1);
      yield* this.#fill(middle, late, to, halvings - 1);
    }
  }

  #keep(sample: Sample): void {
    if ((this.#verticesLeft -= sample.positions.length / 2 + 1) < 0) throw new Unbakeable();
    this.#samples.push(sample);
  }

  #sampleBetween(from: Sample, to: Sample): Job<Sample> {
    return this.#sample((from.time + to.time) / 2);
  }

  *#sample(time: number): Job<Sample> {
    const { runs, isClipped } = this.#skeleton.at(time);
    const vertices = runs.reduce((sum, run) => sum + run.vertexCount, 0);
    const work = this.#poseWork + vertices;
    if (isClipped || (this.#workLeft -= work) < 0) throw new Unbakeable();

    const positions = new Float32Array(vertices * 2);
    let at = 0;
    for (const run of runs) {
      positions.set(run.positions.subarray(run.offset, run.offset + run.vertexCount * 2), at);
      at += run.vertexCount * 2;
    }
    const colors = new Uint32Array(runs.flatMap(({ light, dark }) => [light, dark]));
    const pieces = runs.map((run) => this.#pieceOf(run));
    yield work;
    return { time, pieces, positions, colors, error: 0 };
  }

  #pieceOf({ slot, image, blend }: SlotRun): Piece {
    const byImage = cached(this.#pieces, slot, () => new Map());
    return cached(byImage, image, () => ({ image, blend }));
  }
}

/** The samples of an animation, or nothing if it clips or takes too much. */
export function* sample(skeleton: SharedSkeleton, maxVertices: number): Job<Sample[] | undefined> {
  try {
    return yield* new Sampler(skeleton, maxVertices).run();
  } catch (error) {
    if (error instanceof Unbakeable) return undefined;
    throw error;
  }
}
