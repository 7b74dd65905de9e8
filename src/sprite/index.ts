export { parseClipShorthand } from './clip-syntax.js';
export type { ClipOptions, Clips, FrameKey } from './clips.js';
export type { Direction } from './directions.js';
export type { FrameSet } from './frame-set.js';
export type { FrameTextures } from './frame-textures.js';
export type { SheetFrame } from './frames.js';
export { loadSheet } from './load-sheet.js';
export { SpriteActor, type Pivot } from './sprite-actor.js';
export {
  SpriteAnimation,
  type SpriteAnimationOptions,
  type SpriteEventType,
  type SpriteListener,
} from './sprite-animation.js';
export type { SpriteSheet } from './sprite-sheet.js';
