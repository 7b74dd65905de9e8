// A module of its own, so that a browser with WebGL never downloads it.
export { CanvasRenderer } from 'pixi.js';
