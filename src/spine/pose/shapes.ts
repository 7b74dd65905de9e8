import type { Matrix, Rect } from '../../ports/index.js';
import type { Binding } from '../binding.js';
import type * as spine from '../spine-ts.js';
import { Extent, holds, keeps, trianglesOf, type Clip, type Polygon } from './polygons.js';

export const identity = (): Matrix => ({ a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 });

/** What a slot's attachment covers in the view. Without `triangles`, the vertices are its outline. */
interface Shape {
  vertices: Polygon;
  triangles?: ArrayLike<number>;
}

function partsOf({ vertices, triangles }: Shape): Iterable<Polygon> {
  return triangles ? trianglesOf(vertices, triangles) : [vertices];
}

function covers(shape: Shape | undefined, clip: Clip | undefined, x: number, y: number): boolean {
  if (!shape || !keeps(clip, x, y)) return false;
  for (const part of partsOf(shape)) if (holds(part, x, y)) return true;
  return false;
}

function extend(extent: Extent, shape: Shape | undefined, clip: Clip | undefined): Extent {
  if (shape) for (const part of clip ? partsOf(shape) : [shape.vertices]) extent.add(part, clip);
  return extent;
}

/** Measures a posed skeleton. pixi-spine has no clipper and fills in no quads, so none of this is a runtime's. */
export class Shapes {
  readonly #binding: Binding;
  readonly #skeleton: spine.Skeleton;
  readonly #matrix = identity();

  constructor(binding: Binding, skeleton: spine.Skeleton) {
    this.#binding = binding;
    this.#skeleton = skeleton;
  }

  bounds(): Rect | undefined {
    const extent = new Extent();
    this.#eachSlot((slot, clip) => {
      if (this.#isDrawn(slot)) extend(extent, this.#shapeOf(slot), clip);
    });
    return extent.rect;
  }

  slotAt(x: number, y: number): spine.Slot | undefined {
    let topmost: spine.Slot | undefined;
    this.#eachSlot((slot, clip) => {
      if (this.#isDrawn(slot) && covers(this.#shapeOf(slot), clip, x, y)) topmost = slot;
    });
    return topmost;
  }

  slotBounds(slot: spine.Slot): Rect | undefined {
    return extend(new Extent(), this.#shapeOf(slot), this.#clipOver(slot)).rect;
  }

  slotContains(slot: spine.Slot, x: number, y: number): boolean {
    return covers(this.#shapeOf(slot), this.#clipOver(slot), x, y);
  }

  isClippedAt(slot: spine.Slot, x: number, y: number): boolean {
    return !keeps(this.#clipOver(slot), x, y);
  }

  /** The slot's attachment, if it is a region or a mesh. */
  imageOf(slot: spine.Slot): spine.RegionAttachment | spine.MeshAttachment | undefined {
    const { RegionAttachment, MeshAttachment } = this.#binding.classes;
    const attachment = this.#attachmentOf(slot);
    return attachment instanceof RegionAttachment || attachment instanceof MeshAttachment
      ? attachment
      : undefined;
  }

  #attachmentOf(slot: spine.Slot): spine.Attachment | null {
    return slot.bone.active === false ? null : this.#binding.dialect.slotPose(slot).attachment;
  }

  #isDrawn(slot: spine.Slot): boolean {
    return (this.imageOf(slot)?.color.a ?? 0) * this.#binding.dialect.slotPose(slot).color.a > 0;
  }

  /** Back to front, each with the clipping that covers it. */
  #eachSlot(visit: (slot: spine.Slot, clip: Clip | undefined) => void): void {
    const { classes, dialect } = this.#binding;
    let clip: (Clip & { end: spine.SlotData | null }) | undefined;
    for (const slot of dialect.drawOrder(this.#skeleton)) {
      visit(slot, clip);
      if (clip?.end === slot.data) clip = undefined;
      const attachment = this.#attachmentOf(slot);
      if (!clip && attachment instanceof classes.ClippingAttachment) {
        const { endSlot: end, inverse = false } = attachment;
        clip = { polygon: this.#verticesOf(slot, attachment), inverse, end };
      }
    }
  }

  #clipOver(slot: spine.Slot): Clip | undefined {
    let found: Clip | undefined;
    this.#eachSlot((other, clip) => {
      if (other === slot) found = clip;
    });
    return found;
  }

  #shapeOf(slot: spine.Slot): Shape | undefined {
    const { RegionAttachment, MeshAttachment, BoundingBoxAttachment } = this.#binding.classes;
    const attachment = this.#attachmentOf(slot);
    if (attachment instanceof RegionAttachment) return { vertices: this.#quadOf(slot, attachment) };
    if (attachment instanceof MeshAttachment) {
      return { vertices: this.#verticesOf(slot, attachment), triangles: attachment.triangles };
    }
    if (attachment instanceof BoundingBoxAttachment) return { vertices: this.#verticesOf(slot, attachment) };
    return undefined;
  }

  #verticesOf(slot: spine.Slot, attachment: spine.VertexAttachment): Polygon {
    const vertices = new Array<number>(attachment.worldVerticesLength);
    this.#binding.dialect.worldVertices(slot, attachment, vertices);
    return vertices;
  }

  /** The corners of a region's image, less any whitespace that packing stripped. */
  #quadOf(slot: spine.Slot, attachment: spine.RegionAttachment): Polygon {
    const { dialect } = this.#binding;
    const region = dialect.region(slot, attachment);
    if (!region) return [];
    const width = attachment.width * attachment.scaleX;
    const height = attachment.height * attachment.scaleY;
    const left = width * (region.offsetX / region.originalWidth - 0.5);
    const bottom = height * ((region.spineOffsetY ?? region.offsetY) / region.originalHeight - 0.5);
    const right = left + (width * region.width) / region.originalWidth;
    const top = bottom + (height * region.height) / region.originalHeight;

    const radians = (attachment.rotation * Math.PI) / 180;
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    const { a, b, c, d, tx, ty } = dialect.worldMatrix(slot.bone, this.#matrix);
    const corners: number[] = [];
    const addCorner = (u: number, v: number) => {
      const x = attachment.x + u * cos - v * sin;
      const y = attachment.y + u * sin + v * cos;
      corners.push(a * x + c * y + tx, b * x + d * y + ty);
    };
    addCorner(left, bottom);
    addCorner(left, top);
    addCorner(right, top);
    addCorner(right, bottom);
    return corners;
  }
}
