export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

/** An affine transform: `x' = a·x + c·y + tx`, `y' = b·x + d·y + ty`. */
export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  tx: number;
  ty: number;
}

/** `x, y` pairs. */
export type Polygon = readonly number[];

/** Maps a point to another space. May change the point that it is given. */
export type PointMap = (point: Point) => Point;
