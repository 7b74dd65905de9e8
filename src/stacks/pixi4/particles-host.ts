// Pixi 4 as `@pixi/particle-emitter` expects Pixi 7. The build points the emitter's imports here.
import type { Point as Position, MutablePoint } from '../../engine/index.js';
import { PIXI } from './pixi.js';

export * from '../../engines/shared/particles/host.js';
export const { BLEND_MODES, Container, Sprite, Texture } = PIXI as unknown as Record<string, unknown>;

export class Point extends (PIXI as unknown as { Point: new () => MutablePoint }).Point {
  copyFrom({ x, y }: Position): void {
    this.set(x, y);
  }
}
