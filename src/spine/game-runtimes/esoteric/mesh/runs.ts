import type { BLEND_MODES, Batch, Batcher, Container, Matrix, Texture } from 'pixi.js';
import type { Part, SkeletonMesh } from './skeleton-mesh.js';

/** What a run needs of the `Spine` that it draws. */
export interface RunOwner extends Pick<Container, 'groupTransform' | 'groupColor' | 'groupAlpha'> {
  /** Whether it may go through the runtime's two-colour batcher. */
  readonly darkTint: boolean;
}

function scaled(color: number, shift: number, factor: number): number {
  return (((color >>> shift) & 255) * factor) << shift;
}

/** Neighbouring parts of one page, blend mode and colour, as a single element for Pixi's batcher. */
export class Run {
  readonly topology = 'triangle-list';
  readonly packAsQuad = false;
  readonly batcherName: string;
  readonly texture: Texture;
  readonly blendMode: BLEND_MODES;
  readonly transform: Matrix;
  readonly roundPixels: 0 | 1;
  readonly positions: Float32Array;
  readonly uvs: Float32Array;
  readonly indices: Uint32Array;
  readonly attributeOffset: number;
  readonly indexOffset: number;
  attributeSize = 0;
  indexSize = 0;

  // The batcher's own.
  _batcher = null as unknown as Batcher;
  _batch = null as unknown as Batch;
  _textureId = 0;
  _attributeStart = 0;
  _indexStart = 0;

  readonly #owner: RunOwner;
  readonly #first: Part;

  constructor(owner: RunOwner, mesh: SkeletonMesh, first: Part, texture: Texture, roundPixels: 0 | 1) {
    this.#owner = owner;
    this.#first = first;
    // One batcher for the whole skeleton, as a change of batcher costs a draw call.
    this.batcherName = owner.darkTint && mesh.parts.some(({ dark }) => dark) ? 'darkTint' : 'default';
    this.texture = texture;
    this.blendMode = first.blendMode;
    this.transform = owner.groupTransform;
    this.roundPixels = roundPixels;
    this.positions = mesh.positions;
    this.uvs = mesh.uvs;
    this.indices = mesh.indices;
    this.attributeOffset = first.firstVertex;
    this.indexOffset = first.firstIndex;
  }

  get color(): number {
    const { light } = this.#first;
    const { groupColor, groupAlpha } = this.#owner;
    if (groupColor === 0xffffff && groupAlpha === 1) return light;
    let color = scaled(light, 24, groupAlpha);
    for (let shift = 0; shift < 24; shift += 8)
      color |= scaled(light, shift, ((groupColor >> shift) & 255) / 255);
    return color;
  }

  get darkColor(): number {
    return this.#first.dark;
  }
}

export function runsOf(owner: RunOwner, mesh: SkeletonMesh, roundPixels: 0 | 1): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  for (const part of mesh.parts) {
    if (part.startsRun) run = part.texture && new Run(owner, mesh, part, part.texture, roundPixels);
    if (!run) continue;
    if (part.startsRun) runs.push(run);
    run.attributeSize += part.vertexCount;
    run.indexSize += part.triangles.length;
  }
  return runs;
}
