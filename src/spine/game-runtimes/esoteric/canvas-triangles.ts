/** Textured triangles for Canvas 2D, which can only clip a path and draw an image through an affine map. */
export interface Triangles {
  /** `x, y` pairs. */
  readonly vertices: ArrayLike<number>;
  /** `u, v` pairs, from 0 to 1 across the image. */
  readonly uvs: ArrayLike<number>;
  readonly indices: ArrayLike<number>;
  /** How many of the indices are in use. */
  readonly count: number;
}

type Image = CanvasImageSource & { width: number; height: number };

interface Corner {
  x: number;
  y: number;
  /** In the image's pixels. */
  u: number;
  v: number;
}

type Triangle = readonly [Corner, Corner, Corner];

/** A sliver's sharp corner moves at most this many times as far as its edges do. */
const MITRE_LIMIT = 3;

function trianglesOf({ vertices, uvs, indices, count }: Triangles, image: Image): Triangle[] {
  const corner = (index: number): Corner => {
    const at = (indices[index] as number) * 2;
    const [x, y, u, v] = [vertices[at], vertices[at + 1], uvs[at], uvs[at + 1]] as number[];
    return { x, y, u: (u as number) * image.width, v: (v as number) * image.height } as Corner;
  };
  return Array.from({ length: count / 3 }, (_, i) => [corner(i * 3), corner(i * 3 + 1), corner(i * 3 + 2)]);
}

/** Twice the signed area that a triangle covers of the image. */
function imageArea([p, q, r]: Triangle): number {
  return (q.u - p.u) * (r.v - p.v) - (r.u - p.u) * (q.v - p.v);
}

/** Makes the context's units the image's pixels, placed as the triangle places them. */
function mapImage(context: CanvasRenderingContext2D, triangle: Triangle): void {
  const [p, q, r] = triangle;
  const area = imageArea(triangle);
  const perU = (axis: 'x' | 'y') =>
    ((q[axis] - p[axis]) * (r.v - p.v) - (r[axis] - p[axis]) * (q.v - p.v)) / area;
  const perV = (axis: 'x' | 'y') =>
    ((r[axis] - p[axis]) * (q.u - p.u) - (q[axis] - p[axis]) * (r.u - p.u)) / area;
  const [a, b, c, d] = [perU('x'), perU('y'), perV('x'), perV('y')];
  context.transform(a, b, c, d, p.x - a * p.u - c * p.v, p.y - b * p.u - d * p.v);
}

/** Adds a triangle to the path with each edge moved out by `padding`, which scales it about its incentre. */
function trace(context: CanvasRenderingContext2D, triangle: Triangle, padding: number): void {
  const [p, q, r] = triangle;
  const side = (from: Corner, to: Corner) => Math.hypot(to.x - from.x, to.y - from.y);
  const [a, b, c] = [side(q, r), side(r, p), side(p, q)];
  const perimeter = a + b + c;
  const x = (a * p.x + b * q.x + c * r.x) / perimeter;
  const y = (a * p.y + b * q.y + c * r.y) / perimeter;
  const inradius = Math.abs((q.x - p.x) * (r.y - p.y) - (r.x - p.x) * (q.y - p.y)) / perimeter;
  triangle.forEach((corner, index) => {
    const growth = padding / Math.max(inradius, Math.hypot(corner.x - x, corner.y - y) / MITRE_LIMIT);
    context[index ? 'lineTo' : 'moveTo'](
      corner.x + (corner.x - x) * growth,
      corner.y + (corner.y - y) * growth,
    );
  });
  context.closePath();
}

/** Draws triangles that share one affine map, in one piece. */
function drawPiece(
  context: CanvasRenderingContext2D,
  image: Image,
  piece: Triangle[],
  padding?: number,
): void {
  const largest = piece.reduce((a, b) => (Math.abs(imageArea(b)) > Math.abs(imageArea(a)) ? b : a));
  if (!imageArea(largest)) return;
  context.save();
  if (padding !== undefined) {
    context.beginPath();
    for (const triangle of piece) trace(context, triangle, padding);
    context.clip();
  }
  mapImage(context, largest);
  if (padding) context.drawImage(image, 0, 0);
  else {
    const [us, vs] = [piece.flat().map(({ u }) => u), piece.flat().map(({ v }) => v)];
    const [left, top] = [Math.min(...us), Math.min(...vs)];
    const [width, height] = [Math.max(...us) - left, Math.max(...vs) - top];
    context.drawImage(image, left, top, width, height, left, top, width, height);
  }
  context.restore();
}

/** A region is flat, so it is drawn whole, and shows no seam even where clipping has cut it up. */
export function drawRegion(
  context: CanvasRenderingContext2D,
  image: Image,
  triangles: Triangles,
  isClipped: boolean,
): void {
  if (triangles.count) drawPiece(context, image, trianglesOf(triangles, image), isClipped ? 0 : undefined);
}

/** Clips are antialiased, so what lies behind shows between triangles unless they overlap by `padding`. */
export function drawMesh(
  context: CanvasRenderingContext2D,
  image: Image,
  triangles: Triangles,
  padding: number,
): void {
  for (const triangle of trianglesOf(triangles, image)) drawPiece(context, image, [triangle], padding);
}
