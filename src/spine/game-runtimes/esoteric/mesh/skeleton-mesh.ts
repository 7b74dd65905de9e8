import type { BLEND_MODES, Texture } from 'pixi.js';
import type { Dialect, SlotPose } from '../../../dialect.js';
import type * as spine from '../../../spine-ts.js';
import { blendModeOf } from '../blend-mode.js';
import type { Image, ImageDialect, PagedRegion } from './images.js';

const QUAD = [0, 1, 2, 0, 2, 3];

/** One runtime, as far as meshing its skeletons goes. */
export interface Mesher {
  readonly classes: spine.SpineClasses;
  readonly dialect: Dialect;
  readonly images: ImageDialect;
}

/** What one slot draws, and where that lies in its skeleton's arrays. */
export class Part {
  readonly slot: spine.Slot;
  readonly image: Image;
  readonly isQuad: boolean;
  readonly triangles: ArrayLike<number>;
  readonly blendMode: BLEND_MODES;
  readonly firstVertex: number;
  readonly vertexCount: number;
  readonly firstIndex: number;
  region: PagedRegion | undefined;
  texture: Texture | undefined;
  /** Both as `0xAABBGGRR`, the order that a GPU reads. The dark colour has no alpha. */
  light = 0;
  dark = 0;
  /** Whether its page, blend mode or colour differs from that of the part before it. */
  startsRun = true;

  constructor(slot: spine.Slot, image: Image, before: Part | undefined) {
    const mesh = 'triangles' in image ? image : undefined;
    this.slot = slot;
    this.image = image;
    this.isQuad = !mesh;
    this.triangles = mesh?.triangles ?? QUAD;
    this.blendMode = blendModeOf(slot);
    this.firstVertex = before ? before.firstVertex + before.vertexCount : 0;
    this.vertexCount = mesh ? mesh.worldVerticesLength / 2 : 4;
    this.firstIndex = before ? before.firstIndex + before.triangles.length : 0;
  }
}

function pack(r: number, g: number, b: number, a: number): number {
  return ((a * 255) << 24) | ((b * 255) << 16) | ((g * 255) << 8) | (r * 255);
}

function grown<Numbers extends Float32Array | Uint32Array>(array: Numbers, length: number): Numbers {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => Numbers)(
    Math.max(length, array.length * 2),
  );
  larger.set(array);
  return larger;
}

/**
 * All that a posed skeleton draws, in one set of arrays. From frame to frame it rewrites only the positions,
 * where the runtime's own way looks up, copies and batches each slot by itself.
 */
export class SkeletonMesh {
  /** Back to front. */
  readonly parts: Part[] = [];
  positions = new Float32Array(0);
  uvs = new Float32Array(0);
  indices = new Uint32Array(0);
  /** Counts the changes to `parts`, their pages, their `startsRun` and whether they have a dark colour. */
  layout = 0;

  readonly #mesher: Mesher;
  readonly #skeleton: spine.Skeleton;

  constructor(mesher: Mesher, skeleton: spine.Skeleton) {
    this.#mesher = mesher;
    this.#skeleton = skeleton;
  }

  /** Follows the skeleton's pose. Gives up, and says so, on one that is being clipped. */
  refresh(): boolean {
    const { classes, dialect } = this.#mesher;
    const { parts } = this;
    const slots = dialect.drawOrder(this.#skeleton);
    let count = 0;
    let before: Part | undefined;
    for (const slot of slots) {
      const pose = dialect.slotPose(slot);
      const { attachment } = pose;
      if (!attachment || slot.bone.active === false) continue;
      let part = count < parts.length ? parts[count] : undefined;
      const isKnown = part?.image === attachment && part.slot === slot;
      if (
        !isKnown &&
        !(attachment instanceof classes.RegionAttachment || attachment instanceof classes.MeshAttachment)
      ) {
        if (attachment instanceof classes.ClippingAttachment) return false;
        continue;
      }
      const image = attachment as Image;
      if (pose.color.a === 0 || image.color.a === 0) continue;
      if (!part || !isKnown) part = this.#place(count, new Part(slot, image, before));
      this.#update(part, pose, before);
      before = part;
      count++;
    }
    if (count < parts.length) {
      parts.length = count;
      this.layout++;
    }
    return true;
  }

  /** Makes a part the last, as all that followed its place has moved. */
  #place(index: number, part: Part): Part {
    const { firstVertex, vertexCount, firstIndex, triangles } = part;
    this.parts.length = index;
    this.parts.push(part);
    this.layout++;
    this.positions = grown(this.positions, (firstVertex + vertexCount) * 2);
    this.uvs = grown(this.uvs, (firstVertex + vertexCount) * 2);
    this.indices = grown(this.indices, firstIndex + triangles.length);
    for (let at = 0; at < triangles.length; at++)
      this.indices[firstIndex + at] = firstVertex + (triangles[at] ?? 0);
    return part;
  }

  #update(part: Part, pose: SlotPose, before: Part | undefined): void {
    const { dialect, images } = this.#mesher;
    const { slot, image } = part;
    const at = part.firstVertex * 2;
    if (part.isQuad) images.quad(slot, pose, image, this.positions, at);
    else images.mesh(this.#skeleton, slot, image as spine.MeshAttachment, this.positions, at);

    const region: PagedRegion | undefined = dialect.region(slot, image) ?? undefined;
    if (region !== part.region) {
      const texture = region?.texture?.texture;
      if (texture !== part.texture) this.layout++;
      part.region = region;
      part.texture = texture;
      this.uvs.set(images.uvs(pose, image), at);
    }

    const whole = this.#skeleton.color;
    const { color, darkColor } = pose;
    const own = image.color;
    part.light = pack(
      whole.r * color.r * own.r,
      whole.g * color.g * own.g,
      whole.b * color.b * own.b,
      whole.a * color.a * own.a,
    );
    const dark = darkColor ? pack(darkColor.r, darkColor.g, darkColor.b, 0) : 0;
    if (!dark !== !part.dark) this.layout++;
    part.dark = dark;

    const startsRun =
      part.light !== before?.light ||
      part.dark !== before.dark ||
      part.texture !== before.texture ||
      part.blendMode !== before.blendMode;
    if (startsRun !== part.startsRun) this.layout++;
    part.startsRun = startsRun;
  }
}
