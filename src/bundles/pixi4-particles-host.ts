// Pixi 4 as `@pixi/particle-emitter` expects Pixi 7. The build points the emitter's imports here.
import * as namespace from 'pixi4';
import type { MutablePoint, Point as Position } from '../ports/index.js';

export * from '../renderers/shared/particles/host.js';

const PIXI = namespace as unknown as Record<string, unknown> & { Point: new () => MutablePoint };
export const { BLEND_MODES, Container, Sprite, Texture } = PIXI;

/** Pixi 4 calls this method `copy`. */
export class Point extends PIXI.Point {
  copyFrom({ x, y }: Position): void {
    this.set(x, y);
  }
}
