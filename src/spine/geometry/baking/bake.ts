import type { AtlasPage, Bake, BlendMode, RunImage } from '../../../ports/index.js';
import type { Piece, Sample } from './samples.js';

/** In all the frames of one bake, which then takes 16 MB. */
export const MAX_VERTICES = 2 ** 20;
/** A page takes two of the 16 texture units that every GPU has, and the frame table takes one. */
const MAX_PAGES = 7;
/** The 32-bit words that a vertex has in each frame. */
const FRAME_WORDS = 4;

const vertexCountOf = ({ image }: Piece) => image.uvs.length / 2;

/**
 * One order of pieces that holds every sample's order, so that one mesh serves them all. A piece that changes
 * its place in the draw order stands in it more than once.
 */
function commonOrder(samples: readonly Sample[]): Piece[] {
  const order: Piece[] = [];
  for (const { pieces } of samples) {
    let next = 0;
    pieces.forEach((piece, index) => {
      const found = order.indexOf(piece, next);
      // A distant match would skip the pieces in between, and each of those would then be duplicated.
      const following = order.indexOf(pieces[index + 1] as Piece, next);
      const skipsAhead = following >= 0 && following < found && !fits(pieces, index, order, next);
      if (found < 0 || skipsAhead) order.splice(next++, 0, piece);
      else next = found + 1;
    });
  }
  return order;
}

/** Whether the pieces from `index` on are all found, in turn, in the order from `next` on. */
function fits(pieces: readonly Piece[], index: number, order: readonly Piece[], next: number): boolean {
  return pieces.slice(index).every((piece) => (next = order.indexOf(piece, next) + 1) > 0);
}

/** One animation in one skin. A piece that a frame does not show is left at zero there, and so has no area. */
export class AnimationBake implements Bake {
  readonly pages: readonly AtlasPage[];
  readonly blend: BlendMode;
  readonly hasDark: boolean;
  readonly vertexCount: number;
  readonly images: readonly RunImage[];
  readonly frames: Uint32Array;
  readonly unloaders = new Set<() => void>();
  /** For each frame, how far its blend with the next may put a vertex from its place. At a jump, `Infinity`. */
  readonly errors: Float32Array;

  readonly #times: Float64Array;

  /** Returns `undefined` if one draw call cannot show the samples. */
  static of(samples: readonly Sample[]): AnimationBake | undefined {
    const order = commonOrder(samples);
    const pages = [...new Set(order.map(({ image }) => image.region.page))];
    const [blend, ...others] = new Set(order.map(({ blend }) => blend));
    const vertexCount = order.reduce((sum, piece) => sum + vertexCountOf(piece), 0);
    const isTooLarge = pages.length > MAX_PAGES || vertexCount * samples.length > MAX_VERTICES;
    return blend && !others.length && !isTooLarge
      ? new AnimationBake(samples, order, pages, blend)
      : undefined;
  }

  private constructor(samples: readonly Sample[], order: Piece[], pages: AtlasPage[], blend: BlendMode) {
    this.pages = pages;
    this.blend = blend;
    this.hasDark = samples.some(({ colors }) => colors.some((color, at) => at % 2 && color));
    this.#times = Float64Array.from(samples, ({ time }) => time);
    this.errors = Float32Array.from(samples, ({ error }) => error);
    this.images = order.map(({ image }) => image);
    let vertexCount = 0;
    const firstVertices = order.map((piece) => (vertexCount += vertexCountOf(piece)) - vertexCountOf(piece));
    this.vertexCount = vertexCount;

    // A spare frame, so that the shader can always read the next one.
    this.frames = new Uint32Array(this.vertexCount * (samples.length + 1) * FRAME_WORDS);
    samples.forEach((sample, frame) => this.#write(sample, frame * this.vertexCount, order, firstVertices));
  }

  /** The last frame at or before a time. `near` is where to start looking. */
  frameAt(time: number, near: number): number {
    const times = this.#times;
    let frame = near < times.length && (times[near] as number) <= time ? near : 0;
    while (frame + 1 < times.length && (times[frame + 1] as number) <= time) frame++;
    return frame;
  }

  /** How far a time is from its frame to the next, from 0 to 1. */
  progress(frame: number, time: number): number {
    const times = this.#times;
    if (frame + 1 >= times.length) return 0;
    const from = times[frame] as number;
    return (time - from) / ((times[frame + 1] as number) - from);
  }

  #write(
    { pieces, positions, colors }: Sample,
    firstVertex: number,
    order: Piece[],
    firstVertices: number[],
  ): void {
    const { frames } = this;
    const bits = new Uint32Array(positions.buffer);
    let place = -1;
    let from = 0;
    pieces.forEach((piece, index) => {
      place = order.indexOf(piece, place + 1);
      let to = (firstVertex + (firstVertices[place] ?? 0)) * FRAME_WORDS;
      for (let vertex = vertexCountOf(piece); vertex > 0; vertex--) {
        frames[to++] = bits[from++] ?? 0;
        frames[to++] = bits[from++] ?? 0;
        frames[to++] = colors[index * 2] ?? 0;
        frames[to++] = colors[index * 2 + 1] ?? 0;
      }
    });
  }
}
