import { canvasSupport } from '../../spine/game-runtimes/esoteric/canvas-support.js';
import { CanvasSpineDrawing } from '../../spine/game-runtimes/esoteric/pixi8-canvas.js';

canvasSupport.Drawing = CanvasSpineDrawing;

export { CanvasRenderer } from 'pixi.js';
