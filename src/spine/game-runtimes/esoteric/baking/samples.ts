import type { BLEND_MODES, Texture } from 'pixi.js';
import type * as spine from '../../../spine-ts.js';
import { SkeletonMesh, type Mesher, type Part } from '../mesh/skeleton-mesh.js';

const STEPS_PER_SECOND = 30;
/** How often a step may be halved: down to half a millisecond, where what is left is a jump. */
const MAX_HALVINGS = 6;
/** How far a vertex may be from the straight line between two samples, as a share of the skeleton's size. */
const TOLERANCE = 0.002;
const COLOR_TOLERANCE = 3;
const PHYSICS_NONE = 0;

/** One image in one slot. It is the same object in every sample that shows it. */
export interface Piece {
  readonly texture: Texture;
  readonly blendMode: BLEND_MODES;
  readonly uvs: Float32Array;
  readonly triangles: ArrayLike<number>;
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

type Numbers = Float32Array | Uint8Array;

function isMidway(from: Numbers, middle: Numbers, to: Numbers, tolerance: number): boolean {
  return middle.every((value, at) => Math.abs(((from[at] ?? 0) + (to[at] ?? 0)) / 2 - value) <= tolerance);
}

/** Samples one animation, closer together wherever a straight line between two samples would show. */
class Sampler {
  readonly samples: Sample[] = [];
  readonly #mesher: Mesher;
  readonly #animation: spine.Animation;
  readonly #skeleton: spine.Skeleton;
  readonly #mesh: SkeletonMesh;
  readonly #pieces = new Map<spine.Slot, [part: Pick<Part, 'image' | 'region'>, piece: Piece][]>();
  #verticesLeft: number;
  #size = 0;

  constructor(mesher: Mesher, like: spine.Skeleton, animation: spine.Animation, maxVertices: number) {
    this.#mesher = mesher;
    this.#animation = animation;
    this.#verticesLeft = maxVertices;
    this.#skeleton = new (like.constructor as new (data: spine.SkeletonData) => spine.Skeleton)(like.data);
    this.#skeleton.setSkin(like.skin);
    this.#mesh = new SkeletonMesh(mesher, this.#skeleton);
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
    const [{ dialect }, skeleton, mesh] = [this.#mesher, this.#skeleton, this.#mesh];
    dialect.bonesToSetup(skeleton);
    dialect.slotsToSetup(skeleton);
    for (const timeline of this.#animation.timelines)
      dialect.applyTimeline(timeline, skeleton, time, time, null);
    skeleton.updateWorldTransform(PHYSICS_NONE);
    if (!mesh.refresh()) throw new Unbakeable();

    const { parts } = mesh;
    const vertices = parts.reduce((sum, part) => sum + part.vertexCount, 0);
    if ((this.#verticesLeft -= vertices + 1) < 0) throw new Unbakeable();
    return {
      time,
      pieces: parts.map((part) => this.#pieceOf(part)),
      positions: mesh.positions.slice(0, vertices * 2),
      colors: new Uint32Array(parts.flatMap(({ light, dark }) => [light, dark])),
      holds: false,
    };
  }

  #pieceOf(part: Part): Piece {
    const { slot, image, region, texture, blendMode, triangles, firstVertex, vertexCount } = part;
    const known = this.#pieces.get(slot) ?? [];
    const found = known.find(([other]) => other.image === image && other.region === region);
    if (found) return found[1];
    if (!texture) throw new Unbakeable();
    const uvs = this.#mesh.uvs.slice(firstVertex * 2, (firstVertex + vertexCount) * 2);
    const piece = { texture, blendMode, uvs, triangles };
    this.#pieces.set(slot, [...known, [{ image, region }, piece]]);
    return piece;
  }
}

/** The samples of an animation on a skeleton's data and skin, or nothing if it clips or takes too many vertices. */
export function sample(
  mesher: Mesher,
  like: spine.Skeleton,
  animation: spine.Animation,
  maxVertices: number,
): Sample[] | undefined {
  const sampler = new Sampler(mesher, like, animation, maxVertices);
  try {
    sampler.run();
  } catch (error) {
    if (error instanceof Unbakeable) return undefined;
    throw error;
  }
  return sampler.samples;
}
