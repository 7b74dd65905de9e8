// Pixi 8 as `@pixi/particle-emitter` expects Pixi 7. The build points the emitter's imports here.
export { Container, Point, Sprite, Texture } from 'pixi.js';
export * from '../shared/particles/host.js';

export const BLEND_MODES = { NORMAL: 'normal', ADD: 'add', MULTIPLY: 'multiply', SCREEN: 'screen' };
