import type { Point, PointMap, Rect } from './geometry.js';

export function union(a: Rect | undefined, b: Rect | undefined): Rect | undefined {
  if (!a || !b) return a ?? b;
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

export function intersection(a: Rect | undefined, b: Rect | undefined): Rect | undefined {
  if (!a || !b) return undefined;
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function corners({ x, y, width, height }: Rect): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** The box around a rectangle's corners, once mapped. */
export function mapRect(rect: Rect, map: PointMap): Rect | undefined {
  return boundsOfPoints(corners(rect), map);
}

export function boundsOfPoints(points: readonly Point[], map: PointMap = (point) => point): Rect | undefined {
  return points.reduce<Rect | undefined>(
    (box, point) => union(box, { ...map(point), width: 0, height: 0 }),
    undefined,
  );
}

/** Swaps the sides of a rectangle that was packed on its side. */
export function turned({ x, y, width, height }: Rect, isOnItsSide: boolean | undefined): Rect {
  return isOnItsSide ? { x, y, width: height, height: width } : { x, y, width, height };
}
