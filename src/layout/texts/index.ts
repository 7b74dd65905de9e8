export { bitmapFontsIn, type TextSettings } from './settings.js';
export { TextsController, type TextOptions, type TextValue } from './texts-controller.js';
