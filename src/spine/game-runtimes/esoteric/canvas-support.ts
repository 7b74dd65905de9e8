import type { CanvasSpineDrawing } from './pixi8-canvas.js';

/** Set before Pixi 8 draws with Canvas 2D. The stack fetches that code only then. */
export const canvasSupport: { Drawing?: typeof CanvasSpineDrawing } = {};
