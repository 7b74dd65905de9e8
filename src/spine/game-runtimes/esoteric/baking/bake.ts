import type { BLEND_MODES, Texture } from 'pixi.js';
import type { Piece, Sample } from './samples.js';

/** A texel holds a vertex of a frame: x and y as floats, then its light and its dark colour. */
export const TEXEL_BYTES = 16;
/** Every WebGL 2 has textures of this size. */
export const TEXELS_PER_ROW = 2048;
export const MAX_TEXELS = 512 * TEXELS_PER_ROW;
const MAX_PAGES = 8;

const vertexCountOf = ({ uvs }: Piece) => uvs.length / 2;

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
      // Taking a far match would leave behind all that comes between, and copy each of them.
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

/** One animation in one skin as a single mesh, with a texture of where its vertices are in each frame. */
export class Bake {
  readonly pages: readonly Texture[];
  readonly blendMode: BLEND_MODES;
  readonly vertexCount: number;
  /** For each vertex: u, v and the index of its page. */
  readonly vertices: Float32Array;
  readonly indices: Uint32Array;
  /** Frame after frame. A piece that a frame does not show is left at zero, and so has no area. */
  readonly texels: Uint32Array;
  /** How many skeletons show it now. */
  users = 0;
  /** Frees what it has on the GPU. */
  unload: (() => void) | undefined;

  readonly #times: Float64Array;
  readonly #holds: readonly boolean[];

  /** Nothing, where one draw call cannot show the samples. */
  static of(samples: readonly Sample[]): Bake | undefined {
    const order = commonOrder(samples);
    const pages = [...new Set(order.map(({ texture }) => texture))];
    const [blendMode, ...others] = new Set(order.map(({ blendMode }) => blendMode));
    const vertexCount = order.reduce((sum, piece) => sum + vertexCountOf(piece), 0);
    const isTooLarge = pages.length > MAX_PAGES || vertexCount * samples.length > MAX_TEXELS;
    return blendMode && !others.length && !isTooLarge
      ? new Bake(samples, order, pages, blendMode)
      : undefined;
  }

  private constructor(samples: readonly Sample[], order: Piece[], pages: Texture[], blendMode: BLEND_MODES) {
    this.pages = pages;
    this.blendMode = blendMode;
    this.#times = Float64Array.from(samples, ({ time }) => time);
    this.#holds = samples.map(({ holds }) => holds);

    const firstVertices: number[] = [];
    const vertices: number[] = [];
    const indices: number[] = [];
    for (const { uvs, triangles, texture } of order) {
      const first = vertices.length / 3;
      firstVertices.push(first);
      for (const index of Array.from(triangles)) indices.push(first + index);
      for (let at = 0; at < uvs.length; at += 2)
        vertices.push(uvs[at] ?? 0, uvs[at + 1] ?? 0, pages.indexOf(texture));
    }
    this.vertexCount = vertices.length / 3;
    this.vertices = new Float32Array(vertices);
    this.indices = new Uint32Array(indices);

    // One frame more, which the last is blended with by nothing.
    const rows = Math.ceil((this.vertexCount * (samples.length + 1)) / TEXELS_PER_ROW);
    this.texels = new Uint32Array(rows * TEXELS_PER_ROW * 4);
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
    if (frame + 1 >= times.length || this.#holds[frame]) return 0;
    const from = times[frame] as number;
    return (time - from) / ((times[frame + 1] as number) - from);
  }

  #write(
    { pieces, positions, colors }: Sample,
    firstTexel: number,
    order: Piece[],
    firstVertices: number[],
  ): void {
    const { texels } = this;
    const bits = new Uint32Array(positions.buffer);
    let place = -1;
    let from = 0;
    pieces.forEach((piece, index) => {
      place = order.indexOf(piece, place + 1);
      let to = (firstTexel + (firstVertices[place] ?? 0)) * 4;
      for (let vertex = vertexCountOf(piece); vertex > 0; vertex--) {
        texels[to++] = bits[from++] ?? 0;
        texels[to++] = bits[from++] ?? 0;
        texels[to++] = colors[index * 2] ?? 0;
        texels[to++] = colors[index * 2 + 1] ?? 0;
      }
    });
  }
}
