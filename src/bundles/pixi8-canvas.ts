import 'pixi.js/filters';
import 'pixi.js/graphics';
import { paintOnPixi8Canvas } from '../renderers/pixi8/canvas-painter.js';
import { useCanvasPainter } from '../renderers/pixi8/painter.js';

useCanvasPainter(paintOnPixi8Canvas);

export { CanvasRenderer } from 'pixi.js';
