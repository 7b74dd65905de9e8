import type { BlendMode, Rect } from '../../ports/index.js';
import { OPERATIONS } from '../canvas/operations.js';
import { cssOfSteps, type FilterStep } from './css-filter.js';
import { paddingOf } from './filter-passes.js';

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

function drawLayer(layer: Pen, pen: Pen, steps: readonly FilterStep[], blend: BlendMode): void {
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

/**
 * Gives an area the least alpha that its colour allows in a blend mode, as `passShader` does. Where nothing lies
 * behind it, a neutral colour is then clear, and not black or white.
 */
function minimizeAlpha(layer: Pen, { x, y, width, height }: Rect, padding: number, blend: BlendMode): void {
  const [left, top] = [Math.max(0, Math.floor(x - padding)), Math.max(0, Math.floor(y - padding))];
  const right = Math.min(layer.canvas.width, Math.ceil(x + width + padding));
  const bottom = Math.min(layer.canvas.height, Math.ceil(y + height + padding));
  if (!(right > left && bottom > top)) return;
  const pixels = layer.getImageData(left, top, right - left, bottom - top);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] as number;
    if (!alpha) continue;
    const [red, green, blue] = [data[at] as number, data[at + 1] as number, data[at + 2] as number];
    const least = blend === 'multiply' ? Math.min(red, green, blue) : 0;
    const range = (blend === 'multiply' ? 255 : Math.max(red, green, blue)) - least;
    for (let channel = at; channel < at + 3; channel++) {
      data[channel] = (((data[channel] as number) - least) * 255) / range;
    }
    data[at + 3] = (alpha * range) / 255;
  }
  layer.putImageData(pixels, left, top);
}

/** Draws a layer through the browser's own filters. The steps, and the `bounds` of what it holds, are in pixels. */
export function closeLayer(
  layer: Pen,
  pen: Pen,
  steps: readonly FilterStep[],
  blend: BlendMode,
  bounds: Rect,
): void {
  if (blend === 'normal') return drawLayer(layer, pen, steps, blend);
  const filtered = steps.length ? openLayer(pen) : layer;
  if (steps.length) drawLayer(layer, filtered, steps, 'normal');
  minimizeAlpha(filtered, bounds, paddingOf(steps), blend);
  drawLayer(filtered, pen, [], blend);
}
