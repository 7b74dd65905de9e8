// The factory below takes the place of the one in this list.
export * from './pixi8.js';
export { createPixi8Engine, pixi8Engine } from './engines/default-engine.js';
export { SpineLayout } from './engines/default-layout.js';
