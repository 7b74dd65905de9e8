import { canvasSupport } from '../../runtimes/esoteric/canvas-support.js';
import { CanvasSpineDrawing } from '../../runtimes/esoteric/pixi8-canvas.js';

canvasSupport.Drawing = CanvasSpineDrawing;

export { CanvasRenderer } from 'pixi.js';
