import type { Texture } from 'pixi.js';
import type { SlotPose } from '../../../dialect.js';
import type * as spine from '../../../spine-ts.js';

export type Image = spine.RegionAttachment | spine.MeshAttachment;

export interface PagedRegion extends spine.Region {
  readonly texture?: { texture: Texture } | null;
}

/** How one generation of spine-ts gives out what a region or a mesh draws. */
export interface ImageDialect {
  quad(slot: spine.Slot, pose: SlotPose, image: Image, out: Float32Array, at: number): void;
  mesh(
    skeleton: spine.Skeleton,
    slot: spine.Slot,
    image: spine.MeshAttachment,
    out: Float32Array,
    at: number,
  ): void;
  /** Good until another slot with the same attachment is asked about. */
  uvs(pose: SlotPose, image: Image): ArrayLike<number>;
}

interface Computes {
  computeWorldVertices(...args: unknown[]): void;
}

interface FlatImage extends Computes {
  uvs: ArrayLike<number>;
}

interface PosedImage extends Computes {
  getOffsets(pose: SlotPose): ArrayLike<number>;
  sequence: { resolveIndex(pose: SlotPose): number; getUVs(index: number): ArrayLike<number> };
}

const STRIDE = 2;

/** Spine 4.2. */
export const flatImages: ImageDialect = {
  quad: (slot, _pose, image, out, at) =>
    (image as Image & FlatImage).computeWorldVertices(slot, out, at, STRIDE),
  mesh(_skeleton, slot, image, out, at) {
    (image as typeof image & FlatImage).computeWorldVertices(
      slot,
      0,
      image.worldVerticesLength,
      out,
      at,
      STRIDE,
    );
  },
  uvs: (_pose, image) => (image as Image & FlatImage).uvs,
};

/** Spine 4.3. */
export const posedImages: ImageDialect = {
  quad(slot, pose, image, out, at) {
    const posed = image as Image & PosedImage;
    posed.computeWorldVertices(slot, posed.getOffsets(pose), out, at, STRIDE);
  },
  mesh(skeleton, slot, image, out, at) {
    const count = image.worldVerticesLength;
    (image as typeof image & PosedImage).computeWorldVertices(skeleton, slot, 0, count, out, at, STRIDE);
  },
  uvs(pose, image) {
    const { sequence } = image as Image & PosedImage;
    return sequence.getUVs(sequence.resolveIndex(pose));
  },
};
