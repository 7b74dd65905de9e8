import type { Point, Rect, Size } from '../ports/index.js';

export type Fit = 'contain' | 'cover' | 'fill' | 'scale-down' | 'none';

/** Given the room that the fitted size leaves in the box, says how much of it lies to its left and above it. */
export type Position = (spare: Size) => Point;

/** The scales across and down, given those that would fill the box. */
function scalesFor(across: number, down: number, fit: Fit): [number, number] {
  const scale =
    fit === 'cover' ? Math.max(across, down) : Math.min(across, down, fit === 'scale-down' ? 1 : Infinity);
  // An empty box or empty content must not turn every conversion into NaN.
  if (fit === 'none' || !(scale > 0 && scale < Infinity)) return [1, 1];
  return fit === 'fill' && across * down < Infinity ? [across, down] : [scale, scale];
}

/** How the world maps to a stage's box. "Screen" is CSS pixels from the box's top left. */
export class View {
  width = 0;
  height = 0;
  /** CSS pixels to a unit, before the camera's zoom. */
  scale = 1;
  zoomedScale = 1;
  /** The scale down, as a multiple of the scale across. */
  stretch = 1;
  /** Without one, what is fitted is centred. */
  position: Position | undefined;
  /** How far that is from the centre of the box, in CSS pixels. */
  shiftX = 0;
  shiftY = 0;
  /** How far beyond the box things may be seen, in CSS pixels. */
  margin = 0;
  /** Where on screen the world's origin is. */
  originX = 0;
  originY = 0;

  /** Takes the scale and the place that fit `fitted` to the box. */
  rescale(zoom: number, fitted: Size | undefined, fit: Fit): void {
    const { width = 0, height = 0 } = fitted ?? {};
    const [across, down] = scalesFor(this.width / width, this.height / height, fit);
    const spare = { width: this.width - width * across, height: this.height - height * down };
    const corner = this.position?.(spare);
    this.scale = across;
    this.stretch = down / across;
    this.zoomedScale = across * zoom;
    this.shiftX = corner ? corner.x - spare.width / 2 : 0;
    this.shiftY = corner ? corner.y - spare.height / 2 : 0;
  }

  /** Puts a world point at the centre of what is fitted. */
  aim({ x, y }: Point): void {
    this.originX = this.width / 2 + this.shiftX - x * this.zoomedScale;
    this.originY = this.height / 2 + this.shiftY - y * this.zoomedScale * this.stretch;
  }

  /** Whether a point on screen is where things are drawn. */
  shows({ x, y }: Point): boolean {
    const { width, height, margin } = this;
    return x >= -margin && y >= -margin && x <= width + margin && y <= height + margin;
  }

  screenToWorld(x: number, y: number): Point {
    return {
      x: (x - this.originX) / this.zoomedScale,
      y: (y - this.originY) / this.zoomedScale / this.stretch,
    };
  }

  worldToScreen(x: number, y: number): Point {
    return { x: x * this.zoomedScale + this.originX, y: y * this.zoomedScale * this.stretch + this.originY };
  }

  worldToUi(x: number, y: number): Point {
    const screen = this.worldToScreen(x, y);
    return { x: screen.x / this.scale, y: screen.y / this.scale / this.stretch };
  }

  /** The visible world rectangle, with some padding on each side. */
  viewport(padding: number): Rect {
    const { x, y } = this.screenToWorld(0, 0);
    return {
      x: x - padding,
      y: y - padding,
      width: this.width / this.zoomedScale + 2 * padding,
      height: this.height / this.zoomedScale / this.stretch + 2 * padding,
    };
  }
}
