import type { CanvasRenderer, Container, Instruction, InstructionSet, Texture } from 'pixi.js';
import type { Dialect } from '../../dialect.js';
import type * as spine from '../../spine-ts.js';
import { blendModeOf } from './blend-mode.js';
import { drawMesh, drawRegion } from './canvas-triangles.js';

/** What spine-pixi-v8 works out for each attachment that it draws with WebGL. */
interface AttachmentData {
  vertices: Float32Array;
  uvs: Float32Array;
  indices: ArrayLike<number>;
  color: spine.Color;
  darkColor: spine.Color;
  texture: Texture;
  skipRender: boolean;
  clipped: boolean;
  clippedData: { vertices: Float32Array; uvs: Float32Array; indices: Uint16Array; indicesCount: number };
}

export interface CanvasSpine extends Container {
  readonly skeleton: spine.Skeleton;
  readonly _slotsObject: Record<string, { container: Container } | null | undefined>;
  _validateAndTransformAttachments(): void;
  _getCachedData(slot: spine.Slot, attachment: spine.Attachment): AttachmentData;
  /** Called for each frame that has a tint, which Canvas 2D leaves out. */
  onUndrawnTint?(): void;
}

/** Slots that are drawn one after another, with no slot object between them. */
export interface SlotRun extends Instruction {
  view: CanvasSpine;
  slots: spine.Slot[];
}

const SEAM_PIXELS = 0.6;

function isTinted({ color, darkColor }: AttachmentData): boolean {
  return Math.min(color.r, color.g, color.b) < 1 || Math.max(darkColor.r, darkColor.g, darkColor.b) > 0;
}

/**
 * Draws spines on Pixi 8's Canvas 2D renderer. The runtime's own way leaves out slot objects, clipping and
 * blend modes, and shows the edge of every triangle.
 */
export class CanvasSpineDrawing {
  readonly #renderer: CanvasRenderer;
  readonly #classes: spine.SpineClasses;
  readonly #dialect: Dialect;

  constructor(renderer: CanvasRenderer, classes: spine.SpineClasses, dialect: Dialect) {
    this.#renderer = renderer;
    this.#classes = classes;
    this.#dialect = dialect;
  }

  collect(view: CanvasSpine, instructions: InstructionSet): void {
    view._validateAndTransformAttachments();
    let run: SlotRun | undefined;
    for (const slot of this.#dialect.drawOrder(view.skeleton)) {
      if (slot.bone.active === false) continue;
      if (!run) {
        this.#renderer.renderPipes.batch.break(instructions);
        run = { renderPipeId: view.renderPipeId, canBundle: false, view, slots: [] };
        instructions.add(run);
      }
      run.slots.push(slot);

      const container = view._slotsObject[slot.data.name]?.container;
      if (!container) continue;
      container.includeInBuild = true;
      container.collectRenderables(instructions, this.#renderer, null as never);
      container.includeInBuild = false;
      run = undefined;
    }
  }

  draw({ view, slots }: SlotRun): void {
    const { RegionAttachment, MeshAttachment } = this.#classes;
    const { canvasContext } = this.#renderer;
    const context = canvasContext.activeContext as unknown as CanvasRenderingContext2D;
    canvasContext.setContextTransform(view.groupTransform, false);
    const { a, b, c, d } = context.getTransform();
    const seam = SEAM_PIXELS / Math.sqrt(Math.abs(a * d - b * c));

    for (const slot of slots) {
      const { attachment } = this.#dialect.slotPose(slot);
      const isRegion = attachment instanceof RegionAttachment;
      if (!isRegion && !(attachment instanceof MeshAttachment)) continue;
      const data = view._getCachedData(slot, attachment);
      if (data.skipRender) continue;
      if (isTinted(data)) view.onUndrawnTint?.();

      const { source } = data.texture;
      const image = source.resource as ImageBitmap;
      const blendMode = blendModeOf(slot);
      canvasContext.setBlendMode(blendMode);
      context.globalAlpha = data.color.a * view.groupAlpha;
      context.imageSmoothingEnabled = source.scaleMode !== 'nearest';
      const { vertices, uvs, indices } = data.clipped ? data.clippedData : data;
      const triangles = {
        vertices,
        uvs,
        indices,
        count: data.clipped ? data.clippedData.indicesCount : indices.length,
      };
      // Light adds up exactly across a seam, and would double in an overlap.
      if (isRegion) drawRegion(context, image, triangles, data.clipped);
      else drawMesh(context, image, triangles, blendMode === 'add' ? 0 : seam);
    }
  }
}
