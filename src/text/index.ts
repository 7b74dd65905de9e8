export type { TextColor, TextDropShadow, TextEntry, TextStroke, TextType } from './entry.js';
export { loadBitmapFont, type FontOptions, type LoadedFont } from './load-font.js';
export { TextActor } from './text-actor.js';
