import type { Point, Rect, Size } from '../ports/index.js';

export type Fit = 'contain' | 'cover' | 'none';

/** How the world maps to a stage's box. "Screen" is CSS pixels from the box's top left. */
export class View {
  width = 0;
  height = 0;
  /** CSS pixels to a unit, before the camera's zoom. */
  scale = 1;
  zoomedScale = 1;
  /** Where on screen the world's origin is. */
  originX = 0;
  originY = 0;

  /** Takes the scale that fits `fitted` to the box. */
  rescale(zoom: number, fitted: Size | undefined, fit: Fit): void {
    this.scale = fitted && fit !== 'none' ? this.#scaleFor(fitted, fit) : 1;
    this.zoomedScale = this.scale * zoom;
  }

  /** Centres a world point. */
  aim({ x, y }: Point): void {
    this.originX = this.width / 2 - x * this.zoomedScale;
    this.originY = this.height / 2 - y * this.zoomedScale;
  }

  screenToWorld(x: number, y: number): Point {
    return { x: (x - this.originX) / this.zoomedScale, y: (y - this.originY) / this.zoomedScale };
  }

  worldToScreen(x: number, y: number): Point {
    return { x: x * this.zoomedScale + this.originX, y: y * this.zoomedScale + this.originY };
  }

  worldToUi(x: number, y: number): Point {
    const screen = this.worldToScreen(x, y);
    return { x: screen.x / this.scale, y: screen.y / this.scale };
  }

  /** The visible world rectangle, with some padding on each side. */
  viewport(padding: number): Rect {
    const { x, y } = this.screenToWorld(0, 0);
    return {
      x: x - padding,
      y: y - padding,
      width: this.width / this.zoomedScale + 2 * padding,
      height: this.height / this.zoomedScale + 2 * padding,
    };
  }

  #scaleFor({ width, height }: Size, fit: Fit): number {
    const scale = (fit === 'cover' ? Math.max : Math.min)(this.width / width, this.height / height);
    // An empty box or empty content must not turn every conversion into NaN.
    return scale > 0 && scale < Infinity ? scale : 1;
  }
}
