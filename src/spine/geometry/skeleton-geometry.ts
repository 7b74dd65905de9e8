import type { AtlasRegion, BlendMode, Matrix, Polygon, Run } from '../../ports/index.js';
import { packColor } from '../../shared/color.js';
import { cached } from '../../shared/memo.js';
import type { Core } from '../core.js';
import type { SlotPose } from '../dialects/dialect.js';
import type * as spine from '../spine-ts.js';
import { AttachmentImage, type ImageAttachment } from './attachment-image.js';
import { ClipRegion, CutTriangles } from './clip.js';
import { hullOf } from './polygons.js';

/** In the order of spine-ts's `BlendMode`. */
const BLEND_MODES: readonly BlendMode[] = ['normal', 'add', 'multiply', 'screen'];
const NO_POSITIONS = new Float32Array(0);

const matrix: Matrix = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };

/** By attachment, then by region, as a sequence shows several. */
const images = new WeakMap<ImageAttachment, Map<spine.Region, AttachmentImage>>();

function imageOf(core: Core, attachment: ImageAttachment, region: spine.Region): AttachmentImage {
  const byRegion = cached(images, attachment, () => new Map());
  const create = () => new AttachmentImage(attachment, core.placeOf?.(region) ?? (region as AtlasRegion));
  return cached(byRegion, region, create);
}

/** A slot keeps its run for as long as it shows the same image. */
export class SlotRun implements Run {
  readonly slot: spine.Slot;
  readonly attachment: ImageAttachment;
  readonly region: spine.Region;
  readonly image: AttachmentImage;
  readonly blend: BlendMode;
  light = 0;
  dark = 0;
  positions = NO_POSITIONS;
  offset = 0;
  vertexCount = 0;
  uvs: ArrayLike<number>;
  indices: ArrayLike<number>;
  indexCount = 0;
  shape: Run['shape'] = 'cut';
  cut: CutTriangles | undefined;

  constructor(core: Core, slot: spine.Slot, attachment: ImageAttachment, region: spine.Region) {
    this.slot = slot;
    this.attachment = attachment;
    this.region = region;
    this.image = imageOf(core, attachment, region);
    this.blend = BLEND_MODES[slot.data.blendMode] ?? 'normal';
    this.uvs = this.image.uvs;
    this.indices = this.image.indices;
  }
}

/** A place in the draw order where something else is drawn: just after a slot, within the clip that covers it. */
export interface Break {
  readonly slot: spine.Slot;
  /** How many runs come before it. */
  readonly index: number;
  readonly clip: ClipRegion | undefined;
}

/** The outline of a bounding box or a clipping attachment. */
export function outlineOf({ dialect }: Core, slot: spine.Slot, attachment: spine.VertexAttachment): Polygon {
  const outline = new Array<number>(attachment.worldVerticesLength).fill(0);
  dialect.worldVertices(slot, attachment, outline, 0);
  return outline;
}

/** Turns a skeleton's pose into runs of triangles, in the skeleton's own space. */
export class SkeletonGeometry {
  readonly skeleton: spine.Skeleton;
  /** Back to front. */
  readonly runs: SlotRun[] = [];
  readonly breaks: Break[] = [];
  /** Whether a clipping attachment is showing. */
  isClipped = false;

  readonly #core: Core;
  /** By slot index. */
  readonly #known: (SlotRun | undefined)[];
  #positions = NO_POSITIONS;
  #length = 0;

  constructor(core: Core, skeleton: spine.Skeleton) {
    this.#core = core;
    this.skeleton = skeleton;
    this.#known = skeleton.slots.map(() => undefined);
  }

  /**
   * Follows the pose, with a break after each slot of `breaksAfter`. Given `only`, it builds that slot alone,
   * even if it is transparent.
   */
  build(breaksAfter?: Pick<ReadonlySet<spine.Slot>, 'has'>, only?: spine.Slot): this {
    const core = this.#core;
    const { classes, dialect } = core;
    const { runs, breaks } = this;
    const slots = dialect.drawOrder(this.skeleton);
    let count = 0;
    let clip: ClipRegion | undefined;
    let clipEnd: spine.SlotData | null = null;
    if (breaks.length) breaks.length = 0;
    this.#length = 0;
    this.isClipped = false;

    for (const slot of slots) {
      const pose = dialect.slotPose(slot);
      const attachment = slot.bone.active === false ? null : pose.attachment;
      const run =
        attachment && (only ? slot === only : pose.color.a > 0) ? this.#runOf(slot, attachment) : null;
      if (run && (this.#paint(run, pose) || only)) {
        this.#place(run);
        if (!clip || this.#clip(run, clip)) runs[count++] = run;
      }
      if (breaksAfter?.has(slot)) breaks.push({ slot, index: count, clip });
      const isClip = !run && attachment instanceof classes.ClippingAttachment;
      if (slot.data === clipEnd && (!isClip || dialect.clipEndsAtClip)) clip = undefined;
      if (isClip && !clip) {
        const { inverse = false, convex = false } = attachment;
        const outline = outlineOf(core, slot, attachment);
        clip = new ClipRegion(inverse || convex ? hullOf(outline) : outline, inverse);
        clipEnd = attachment.endSlot;
        this.isClipped = true;
      }
    }
    if (runs.length !== count) runs.length = count;
    return this;
  }

  /** The runs from a slot's break, or from the start, up to the next break. */
  runsAfter(slot: spine.Slot | undefined): readonly SlotRun[] {
    const { runs, breaks } = this;
    if (!breaks.length) return runs;
    const at = breaks.findIndex((other) => other.slot === slot);
    return runs.slice(breaks[at]?.index ?? 0, breaks[at + 1]?.index);
  }

  /** Returns `null` for an attachment that has no image. */
  #runOf(slot: spine.Slot, attachment: spine.Attachment): SlotRun | null {
    const { classes, dialect } = this.#core;
    const known = this.#known[slot.data.index];
    const isImage =
      attachment === known?.attachment ||
      attachment instanceof classes.RegionAttachment ||
      attachment instanceof classes.MeshAttachment;
    const region = isImage && dialect.region(slot, attachment);
    if (!region) return null;
    if (attachment === known?.attachment && region === known.region) return known;
    return (this.#known[slot.data.index] = new SlotRun(
      this.#core,
      slot,
      attachment as ImageAttachment,
      region,
    ));
  }

  /** Sets the run's colours, and returns whether the run is visible. */
  #paint(run: SlotRun, { color, darkColor: dark }: SlotPose): boolean {
    const whole = this.skeleton.color;
    const own = run.attachment.color;
    const alpha = whole.a * color.a * own.a;
    run.light = packColor(
      whole.r * color.r * own.r,
      whole.g * color.g * own.g,
      whole.b * color.b * own.b,
      alpha,
    );
    run.dark = dark ? packColor(dark.r, dark.g, dark.b, 0) : 0;
    return alpha > 0;
  }

  #place(run: SlotRun): void {
    const { corners, uvs, indices } = run.image;
    run.uvs = uvs;
    run.indices = indices;
    run.indexCount = indices.length;
    run.shape = corners ? 'quad' : 'mesh';
    this.#reserve(run, uvs.length / 2);

    const { positions, offset, slot } = run;
    const { dialect } = this.#core;
    if (!corners)
      return dialect.worldVertices(slot, run.attachment as spine.MeshAttachment, positions, offset);
    const { a, b, c, d, tx, ty } = dialect.worldMatrix(slot.bone, matrix);
    for (let at = 0; at < 8; at += 2) {
      const x = corners[at] as number;
      const y = corners[at + 1] as number;
      positions[offset + at] = a * x + c * y + tx;
      positions[offset + at + 1] = b * x + d * y + ty;
    }
  }

  /** Clips the run, and returns whether anything is left. */
  #clip(run: SlotRun, clip: ClipRegion): boolean {
    if (!clip.mayCut(run)) {
      return clip.keeps(run.positions[run.offset] as number, run.positions[run.offset + 1] as number);
    }
    const cut = (run.cut ??= new CutTriangles());
    clip.cut(run, cut);
    run.uvs = cut.uvs;
    run.indices = cut.indices;
    run.indexCount = cut.indexCount;
    run.shape = 'cut';
    this.#reserve(run, cut.vertexCount);
    const { positions, offset } = run;
    for (let at = 0; at < cut.vertexCount * 2; at++) positions[offset + at] = cut.positions[at] as number;
    return cut.indexCount > 0;
  }

  /** Gives a run room for its positions. When the array is full, the runs so far keep the old one. */
  #reserve(run: SlotRun, vertexCount: number): void {
    const end = this.#length + vertexCount * 2;
    if (end > this.#positions.length) this.#positions = new Float32Array(Math.max(end * 2, 256));
    run.positions = this.#positions;
    run.offset = this.#length;
    run.vertexCount = vertexCount;
    this.#length = end;
  }
}
