import type { Matrix, Polygon } from '../../ports/index.js';
import type { ShaderMask, UniformFinder } from './page-programs.js';
import type { Gl } from './program.js';

const SIDES = 4;
/** Moves a pixel's centre off an edge that passes through it, to the side that a stencil would put it on. */
const TIE_BREAK = '0.002';

const GLSL = /* glsl */ `
uniform vec3 uEdges[${SIDES}];
bool isMasked() {
  vec3 pixel = vec3(gl_FragCoord.xy + ${TIE_BREAK}, 1.0);
  return min(min(dot(pixel, uEdges[0]), dot(pixel, uEdges[1])), min(dot(pixel, uEdges[2]), dot(pixel, uEdges[3]))) <= 0.0;
}`;

const edges = /* @__PURE__ */ new Float32Array(SIDES * 3);
const corners = /* @__PURE__ */ new Float64Array(SIDES * 2);

export const isQuad = (polygons: readonly Polygon[]) =>
  polygons.length === 1 && polygons[0]?.length === SIDES * 2;

/** Keeps the pixels whose centres lie within a convex quadrilateral, such as the window of a reel. */
export class QuadMask implements ShaderMask {
  readonly glsl = GLSL;

  /** `matrix` leads from the quadrilateral's units to the scene's, and is read as the mask is drawn. */
  constructor(
    public quad: Polygon,
    readonly matrix: Matrix,
  ) {}

  setUniforms(gl: Gl, find: UniformFinder, projection: Float32Array): void {
    const [left = 0, bottom = 0, width = 0, height = 0] = gl.getParameter(gl.VIEWPORT) as Int32Array;
    const { a, b, c, d, tx, ty } = this.matrix;
    const project = (axis: number, x: number, y: number) =>
      ((projection[axis] as number) * x +
        (projection[axis + 3] as number) * y +
        (projection[axis + 6] as number) +
        1) /
      2;
    for (let at = 0; at < corners.length; at += 2) {
      const [ownX, ownY] = [this.quad[at] as number, this.quad[at + 1] as number];
      const [x, y] = [a * ownX + c * ownY + tx, b * ownX + d * ownY + ty];
      corners[at] = left + project(0, x, y) * width;
      corners[at + 1] = bottom + project(1, x, y) * height;
    }

    const corner = (index: number, axis: number) => corners[(index % SIDES) * 2 + axis] as number;
    const diagonal = (from: number, axis: number) => corner(from + 2, axis) - corner(from, axis);
    const winding = Math.sign(diagonal(0, 0) * diagonal(1, 1) - diagonal(0, 1) * diagonal(1, 0));
    for (let side = 0; side < SIDES; side++) {
      const [x, y] = [corner(side, 0), corner(side, 1)];
      const [dx, dy] = [corner(side + 1, 0) - x, corner(side + 1, 1) - y];
      // A side with no length, as of a triangle, keeps everything. With no area, nothing is kept.
      const scale = winding / (Math.hypot(dx, dy) || 1);
      edges[side * 3] = -dy * scale;
      edges[side * 3 + 1] = dx * scale;
      edges[side * 3 + 2] = dx || dy ? (dy * x - dx * y) * scale : Math.abs(winding);
    }
    gl.uniform3fv(find('uEdges'), edges);
  }
}
