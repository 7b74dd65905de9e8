// Draws spines on Canvas 2D, where the runtime's own pipe leaves out slot objects, clipping, colours and blend modes.
import type { CanvasRenderer, Container, Instruction, InstructionSet } from 'pixi.js';
import type { Drawing } from '../../../ports/index.js';
import { WHITE } from '../../../shared/color.js';
import { cached } from '../../../shared/memo.js';
import type { Core } from '../../core.js';
import { SkeletonGeometry } from '../../geometry/skeleton-geometry.js';
import type * as spine from '../../spine-ts.js';
import { pageTextureOf } from './regions.js';

export interface CanvasSpine extends Container {
  readonly skeleton: spine.Skeleton;
  readonly _slotsObject: Record<string, { container: Container; wasRenderable?: boolean } | null | undefined>;
  _validateAndTransformAttachments(): void;
}

/** A stretch of the draw order between two slot objects. */
export interface CanvasInstruction extends Instruction {
  view: CanvasSpine;
  after: spine.Slot | undefined;
}

export type CanvasPaint = (renderer: CanvasRenderer, node: Container, drawing: Drawing) => void;

const objectOn = (view: CanvasSpine, slot: spine.Slot) => view._slotsObject[slot.data.name]?.container;

/** Adds a spine's instructions: one for its slots up to each slot object, then that object's own. */
export function collectOnCanvas(
  renderer: CanvasRenderer,
  core: Core,
  view: CanvasSpine,
  instructions: InstructionSet,
): void {
  const addSlotsAfter = (after?: spine.Slot) => {
    const instruction: CanvasInstruction = { renderPipeId: view.renderPipeId, canBundle: false, view, after };
    renderer.renderPipes.batch.break(instructions);
    instructions.add(instruction);
  };
  view._validateAndTransformAttachments();
  addSlotsAfter();
  for (const slot of core.dialect.drawOrder(view.skeleton)) {
    const container = objectOn(view, slot);
    if (!container) continue;
    container.includeInBuild = true;
    container.collectRenderables(instructions, renderer, null as never);
    container.includeInBuild = false;
    addSlotsAfter(slot);
  }
}

const geometries = /* @__PURE__ */ new WeakMap<CanvasSpine, SkeletonGeometry>();

export function drawingOf(core: Core, { view, after }: CanvasInstruction): Drawing {
  const geometry = cached(geometries, view, () => new SkeletonGeometry(core, view.skeleton));
  if (!after) geometry.build({ has: (slot) => objectOn(view, slot) !== undefined });
  return { ySign: 1, tint: WHITE, runs: () => geometry.runsAfter(after), textureOf: pageTextureOf };
}
