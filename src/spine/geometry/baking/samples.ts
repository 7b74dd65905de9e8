import type { BlendMode } from '../../../ports/index.js';
import { cached } from '../../../shared/memo.js';
import type { Core } from '../../core.js';
import type * as spine from '../../spine-ts.js';
import type { AttachmentImage } from '../attachment-image.js';
import { SkeletonGeometry, type SlotRun } from '../skeleton-geometry.js';

const STEPS_PER_SECOND = 30;
/** How often a step may be halved: down to half a millisecond, where what is left is a jump. */
const MAX_HALVINGS = 6;
/** How far a vertex may be from the straight line between two samples, as a share of the skeleton's size. */
const TOLERANCE = 0.002;
const COLOR_TOLERANCE = 3;
const PHYSICS_NONE = 0;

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
  /** Whether the picture jumps to the next sample, so that the two must not be blended. */
  holds: boolean;
}

class Unbakeable extends Error {}

function sizeOf({ positions }: Sample): number {
  const extent = (axis: number) => {
    const values = positions.filter((_, index) => index % 2 === axis);
    return (
      values.reduce((a, b) => Math.max(a, b), -Infinity) - values.reduce((a, b) => Math.min(a, b), Infinity)
    );
  };
  return Math.max(extent(0), extent(1), 0);
}

const showsSame = (a: Sample, b: Sample) =>
  a.pieces.length === b.pieces.length && a.pieces.every((piece, index) => piece === b.pieces[index]);

type Channel = Float32Array | Uint8Array;

function isMidway(from: Channel, middle: Channel, to: Channel, tolerance: number): boolean {
  return middle.every((value, at) => Math.abs(((from[at] ?? 0) + (to[at] ?? 0)) / 2 - value) <= tolerance);
}

/** Samples one animation, closer together wherever a straight line between two samples would show. */
class Sampler {
  readonly samples: Sample[] = [];
  readonly #core: Core;
  readonly #animation: spine.Animation;
  readonly #skeleton: spine.Skeleton;
  readonly #geometry: SkeletonGeometry;
  readonly #pieces = new Map<spine.Slot, Map<AttachmentImage, Piece>>();
  #verticesLeft: number;
  #size = 0;

  constructor(core: Core, like: spine.Skeleton, animation: spine.Animation, maxVertices: number) {
    this.#core = core;
    this.#animation = animation;
    this.#verticesLeft = maxVertices;
    this.#skeleton = new core.classes.Skeleton(like.data);
    this.#skeleton.setSkin(like.skin);
    this.#geometry = new SkeletonGeometry(core, this.#skeleton);
  }

  run(): void {
    const { duration } = this.#animation;
    const steps = Math.ceil(duration * STEPS_PER_SECOND - 1e-3);
    let from = this.#sample(0);
    if ((from.positions.length / 2) * steps * 2 > this.#verticesLeft) throw new Unbakeable();
    this.samples.push(from);
    for (let step = 1; step <= steps; step++) {
      const to = this.#sample((duration * step) / steps);
      this.#size = Math.max(sizeOf(from), sizeOf(to));
      this.#fill(from, to, MAX_HALVINGS);
      from = to;
    }
  }

  /** Adds the samples after `from`, as far as `to`. */
  #fill(from: Sample, to: Sample, halvings: number): void {
    if (!halvings) {
      from.holds = true;
      this.samples.push(to);
      return;
    }
    const middle = this.#sample((from.time + to.time) / 2);
    if (this.#isStraight(from, middle, to)) this.samples.push(middle, to);
    else {
      this.#fill(from, middle, halvings - 1);
      this.#fill(middle, to, halvings - 1);
    }
  }

  #isStraight(from: Sample, middle: Sample, to: Sample): boolean {
    const bytes = ({ colors }: Sample) => new Uint8Array(colors.buffer);
    return (
      showsSame(from, middle) &&
      showsSame(middle, to) &&
      isMidway(from.positions, middle.positions, to.positions, TOLERANCE * this.#size) &&
      isMidway(bytes(from), bytes(middle), bytes(to), COLOR_TOLERANCE)
    );
  }

  #sample(time: number): Sample {
    const [{ dialect }, skeleton] = [this.#core, this.#skeleton];
    dialect.bonesToSetup(skeleton);
    dialect.slotsToSetup(skeleton);
    for (const timeline of this.#animation.timelines)
      dialect.applyTimeline(timeline, skeleton, time, time, null);
    skeleton.updateWorldTransform(PHYSICS_NONE);
    const { runs, isClipped } = this.#geometry.build();
    const vertices = runs.reduce((sum, run) => sum + run.vertexCount, 0);
    if (isClipped || (this.#verticesLeft -= vertices + 1) < 0) throw new Unbakeable();

    const positions = new Float32Array(vertices * 2);
    let at = 0;
    for (const run of runs) {
      positions.set(run.positions.subarray(run.offset, run.offset + run.vertexCount * 2), at);
      at += run.vertexCount * 2;
    }
    const colors = new Uint32Array(runs.flatMap(({ light, dark }) => [light, dark]));
    return { time, pieces: runs.map((run) => this.#pieceOf(run)), positions, colors, holds: false };
  }

  #pieceOf({ slot, image, blend }: SlotRun): Piece {
    const byImage = cached(this.#pieces, slot, () => new Map());
    return cached(byImage, image, () => ({ image, blend }));
  }
}

/** The samples of an animation on a skeleton's data and skin, or nothing if it clips or takes too many vertices. */
export function sample(
  core: Core,
  like: spine.Skeleton,
  animation: spine.Animation,
  maxVertices: number,
): Sample[] | undefined {
  const sampler = new Sampler(core, like, animation, maxVertices);
  try {
    sampler.run();
  } catch (error) {
    if (error instanceof Unbakeable) return undefined;
    throw error;
  }
  return sampler.samples;
}
