// Pixi 4 as `@pixi/particle-emitter` expects Pixi 7. The build points the emitter's imports here.
export { BLEND_MODES, Container, Point, Sprite, Texture } from 'pixi4';
export * from '../../engines/shared/particles/host.js';
