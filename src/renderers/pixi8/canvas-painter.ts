import type { CanvasRenderer, Container } from 'pixi.js';
import type { Drawing } from '../../ports/index.js';
import { multiplyPacked } from '../../shared/color.js';
import { paintOnCanvas } from '../canvas/canvas-painter.js';
import { sourceOf } from './texture-source.js';

/** Draws where a node is, on Pixi 8's Canvas 2D renderer. */
export function paintOnPixi8Canvas(renderer: CanvasRenderer, node: Container, drawing: Drawing): void {
  const { canvasContext, globalUniforms } = renderer;
  const color = multiplyPacked(node.groupColorAlpha, globalUniforms.globalUniformData.worldColor | 0);
  canvasContext.setContextTransform(node.groupTransform, false);
  paintOnCanvas(canvasContext.activeContext as unknown as CanvasRenderingContext2D, drawing, color, sourceOf);
}
