import type { BlendMode } from '../../ports/index.js';
import { OPERATIONS } from '../canvas/operations.js';
import { cssOfSteps, type FilterStep } from './css-filter.js';

type Pen = CanvasRenderingContext2D;

/** One for each level of nesting that has been needed. */
const spares: Pen[] = [];

/** An empty canvas like a pen's own, to draw on in its place until `closeLayer`. */
export function openLayer({ canvas: { width, height } }: Pen): Pen {
  const layer = spares.pop() ?? (document.createElement('canvas').getContext('2d') as Pen);
  Object.assign(layer.canvas, { width, height });
  // As the canvas below has it, for images that are drawn small.
  return Object.assign(layer, { imageSmoothingQuality: 'medium' });
}

/** Draws a layer through the browser's own filters. The steps are in pixels. */
export function closeLayer(layer: Pen, pen: Pen, steps: readonly FilterStep[], blend: BlendMode): void {
  pen.save();
  pen.resetTransform();
  Object.assign(pen, {
    filter: cssOfSteps(steps),
    globalAlpha: 1,
    globalCompositeOperation: OPERATIONS[blend],
  });
  pen.drawImage(layer.canvas, 0, 0);
  pen.restore();
  spares.push(layer);
}
