import type { Point, PointMap, Polygon, Rect } from '../../ports/index.js';
import { boundsOfRuns, fanOf, runHolds, type Triangles } from '../../shared/triangles.js';
import type { Core } from '../core.js';
import type * as spine from '../spine-ts.js';
import { CutTriangles, type ClipRegion } from './clip.js';
import { convexPieces } from './polygons.js';
import { outlineOf, SkeletonGeometry, type SlotRun } from './skeleton-geometry.js';

/** Artists leave fully transparent images as guides and placeholders. Such an image still gives its own slot a hit area. */
const hasArt = ({ image: { region } }: SlotRun) => !region.page.isBlank?.(region);

/** Measures a posed skeleton by the triangles that it draws. Points and boxes are y down. */
export class Shapes {
  readonly #core: Core;
  readonly #skeleton: spine.Skeleton;
  #madeGeometry: SkeletonGeometry | undefined;

  constructor(core: Core, skeleton: spine.Skeleton) {
    this.#core = core;
    this.#skeleton = skeleton;
  }

  bounds(map?: PointMap): Rect | undefined {
    return boundsOfRuns(this.#geometry.build().runs.filter(hasArt), this.#core.ySign, map);
  }

  /** The convex pieces of a slot's bounding box, if it shows one, and the slot or the box has that name. */
  boundingBox(slot: spine.Slot, name = slot.data.name): Point[][] {
    if (name !== slot.data.name && name !== this.#attachmentOf(slot)?.name) return [];
    const { ySign } = this.#core;
    return (this.#piecesOfBox(slot) ?? []).map((piece) =>
      piece.flatMap((x, at) => (at % 2 ? [] : { x, y: (piece[at + 1] as number) * ySign })),
    );
  }

  slotAt(x: number, y: number): spine.Slot | undefined {
    return this.#geometry
      .build()
      .runs.findLast((run) => runHolds(run, x, y * this.#core.ySign) && hasArt(run))?.slot;
  }

  areaAt(x: number, y: number): spine.Slot | undefined {
    const slots = this.#core.dialect.drawOrder(this.#skeleton);
    return slots.findLast((slot) => this.#piecesOfBox(slot) && this.slotContains(slot, x, y));
  }

  slotBounds(slot: spine.Slot): Rect | undefined {
    return boundsOfRuns(this.#trianglesOf(slot), this.#core.ySign);
  }

  slotContains(slot: spine.Slot, x: number, y: number): boolean {
    return this.#trianglesOf(slot).some((run) => runHolds(run, x, y * this.#core.ySign));
  }

  isClippedAt(slot: spine.Slot, x: number, y: number): boolean {
    return this.#buildAlone(slot)?.keeps(x, y * this.#core.ySign) === false;
  }

  /** Most of a crowd is never measured. */
  get #geometry(): SkeletonGeometry {
    return (this.#madeGeometry ??= new SkeletonGeometry(this.#core, this.#skeleton));
  }

  #attachmentOf(slot: spine.Slot): spine.Attachment | null {
    return slot.bone.active === false ? null : this.#core.dialect.slotPose(slot).attachment;
  }

  #piecesOfBox(slot: spine.Slot): Polygon[] | undefined {
    const attachment = this.#attachmentOf(slot);
    const isBox = attachment instanceof this.#core.classes.BoundingBoxAttachment;
    return isBox ? convexPieces(outlineOf(this.#core, slot, attachment)) : undefined;
  }

  /** Builds one slot's run, and gives the clip that covers it. */
  #buildAlone(slot: spine.Slot): ClipRegion | undefined {
    return this.#geometry.build(new Set([slot]), slot).breaks[0]?.clip;
  }

  /** What is left of a slot's image or bounding box after clipping. */
  #trianglesOf(slot: spine.Slot): readonly Triangles[] {
    const clip = this.#buildAlone(slot);
    const pieces = this.#piecesOfBox(slot);
    if (!pieces) return this.#geometry.runs;

    return pieces.map((piece) => {
      const fan = fanOf(piece);
      if (!clip) return fan;
      const cut = new CutTriangles();
      clip.cut(fan, cut);
      return { ...cut, offset: 0 };
    });
  }
}
