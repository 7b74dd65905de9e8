// The factory and the options below take the place of those in this list.
export * from './pixi8.js';
export {
  createInstalledEngine as createPixi8Engine,
  pixi8Engine,
  SpineLayout,
  type SpineLayoutOptions,
} from './engines/installed.js';
