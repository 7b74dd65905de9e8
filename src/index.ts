// The factory below takes the place of the one in this list.
export * from './pixi8.js';
export { createInstalledEngine as createPixi8Engine, pixi8Engine, SpineLayout } from './engines/installed.js';
