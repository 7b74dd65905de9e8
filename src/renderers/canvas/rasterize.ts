// Canvas 2D can only draw a triangle through an antialiased clip. That leaves seams between neighbours, or else
// dark lines where they are made to overlap, so meshes are filled here, each pixel by exactly one triangle.
import type { Rect, Run, RunImage } from '../../ports/index.js';
import { packedArea } from '../../shared/regions.js';
import type { Pixels } from './pixels.js';
import type { Mipmap } from './region-pixels.js';

/** Two channels of a texel at a time fit in 32 bits, with room for a weight of up to 256. */
const EVEN = 0x00ff00ff;

function mix(a: number, b: number, weight: number): number {
  const even = ((a & EVEN) * (256 - weight) + (b & EVEN) * weight) >>> 8;
  const odd = ((a >>> 8) & EVEN) * (256 - weight) + ((b >>> 8) & EVEN) * weight;
  return (even & EVEN) | (odd & ~EVEN);
}

/** `x` and `y` count from the middle of the first texel. */
function sample({ texels, width, height }: Pixels, x: number, y: number, isSmooth: boolean): number {
  const across = x < 0 ? 0 : x > width - 1 ? width - 1 : x;
  const down = y < 0 ? 0 : y > height - 1 ? height - 1 : y;
  if (!isSmooth) return (texels[((down + 0.5) | 0) * width + ((across + 0.5) | 0)] as number) | 0;
  const at = (down | 0) * width + (across | 0);
  const right = (across * 256) & 255;
  const below = (down * 256) & 255;
  const [step, row] = [right ? 1 : 0, below ? width : 0];
  const top = mix((texels[at] as number) | 0, (texels[at + step] as number) | 0, right);
  const bottom = mix((texels[at + row] as number) | 0, (texels[at + row + step] as number) | 0, right);
  return top === bottom ? top : mix(top, bottom, below);
}

/** What `sample` is for an image that reaches beyond its region. */
function samplerBeyond({ beyond, region }: RunImage, { area, width, height }: Mipmap): typeof sample {
  const { page } = region;
  // A mipmap with an odd side has grown by half a texel, which is no part of the image.
  const source = beyond === 'page' ? page : packedArea(region);
  const across = (source.width / page.width / area.width) * width;
  const down = (source.height / page.height / area.height) * height;
  if (beyond === 'clear') {
    return (mipmap, x, y, isSmooth) =>
      x < -0.5 || y < -0.5 || x > across - 0.5 || y > down - 0.5 ? 0 : sample(mipmap, x, y, isSmooth);
  }

  const [tilesX, tilesY] = ['x', 'y'].map((axis) => page.repeat?.includes(axis));
  const wrap = (at: number, period: number) => at - Math.floor((at + 0.5) / period) * period;
  return (mipmap, x, y, isSmooth) => {
    const texelAt = (column: number, row: number) =>
      sample(mipmap, tilesX ? wrap(column, across) : column, tilesY ? wrap(row, down) : row, false);
    if (!isSmooth) return texelAt(x, y);
    // Each of the four texels is wrapped by itself, so that the tiles blend into each other.
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const rowAt = (row: number) => mix(texelAt(left, row), texelAt(left + 1, row), ((x - left) * 256) | 0);
    return mix(rowAt(top), rowAt(top + 1), ((y - top) * 256) | 0);
  };
}

/** Blends a texel over another of the same mesh, where the mesh folds over itself. */
function overlaid(texel: number, behind: number, adds: boolean): number {
  const kept = adds ? 1 : 1 - (texel >>> 24) / 255;
  let result = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    result |= Math.min(255, ((texel >>> shift) & 255) + ((behind >>> shift) & 255) * kept) << shift;
  }
  return result;
}

/** As on a GPU, so that an edge through the middles of pixels falls to the same side of them all. */
const snap = (coordinate: number) => Math.round(coordinate * 256) / 256;

let buffer = new Uint32Array(0);

/** Fills a run's triangles, whose corners are `points` in the canvas's pixels. The result is good until the next call. */
export function rasterize(
  run: Run,
  points: Float64Array,
  mipmap: Mipmap,
  box: Rect,
  { isSmooth, alpha }: { isSmooth: boolean; alpha: number },
): Pixels {
  const { width, height } = box;
  if (buffer.length < width * height) buffer = new Uint32Array(width * height);
  const texels = buffer.subarray(0, width * height).fill(0);
  const { area } = mipmap;
  const texelAt = run.image.beyond ? samplerBeyond(run.image, mipmap) : sample;
  const adds = run.blend === 'add';
  // Each layer of a fold is faded by itself, as on a GPU.
  const weight = Math.round(alpha * 256);

  const corner = (index: number) => {
    const at = (run.indices[index] as number) * 2;
    return {
      x: snap(points[at] as number) - box.x - 0.5,
      y: snap(points[at + 1] as number) - box.y - 0.5,
      u: (((run.uvs[at] as number) - area.x) / area.width) * mipmap.width - 0.5,
      v: (((run.uvs[at + 1] as number) - area.y) / area.height) * mipmap.height - 0.5,
    };
  };
  for (let index = 0; index < run.indexCount; index += 3) {
    let [p, q, r] = [corner(index), corner(index + 1), corner(index + 2)];
    if (p.y > q.y) [p, q] = [q, p];
    if (q.y > r.y) [q, r] = [r, q];
    if (p.y > q.y) [p, q] = [q, p];
    const twiceArea = (q.x - p.x) * (r.y - p.y) - (r.x - p.x) * (q.y - p.y);
    if (!twiceArea) continue;
    const uPerX = ((q.u - p.u) * (r.y - p.y) - (r.u - p.u) * (q.y - p.y)) / twiceArea;
    const vPerX = ((q.v - p.v) * (r.y - p.y) - (r.v - p.v) * (q.y - p.y)) / twiceArea;
    const uPerY = ((r.u - p.u) * (q.x - p.x) - (q.u - p.u) * (r.x - p.x)) / twiceArea;
    const vPerY = ((r.v - p.v) * (q.x - p.x) - (q.v - p.v) * (r.x - p.x)) / twiceArea;

    for (let y = Math.max(0, Math.ceil(p.y)); y < r.y && y < height; y++) {
      // An edge is always followed downwards, so the triangles on either side agree on where it is.
      const from = y < q.y ? p : q;
      const to = y < q.y ? q : r;
      const long = p.x + ((y - p.y) * (r.x - p.x)) / (r.y - p.y);
      const short = from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
      const start = Math.max(0, Math.ceil(Math.min(long, short)));
      const end = Math.min(width, Math.max(long, short));
      let u = p.u + (start - p.x) * uPerX + (y - p.y) * uPerY;
      let v = p.v + (start - p.x) * vPerX + (y - p.y) * vPerY;
      for (let x = start, at = y * width + start; x < end; x++, at++, u += uPerX, v += vPerX) {
        const whole = texelAt(mipmap, u, v, isSmooth);
        const texel = weight < 256 ? mix(0, whole, weight) : whole;
        const behind = texels[at] as number;
        if (texel) texels[at] = behind ? overlaid(texel, behind, adds) : texel;
      }
    }
  }
  return { texels, width, height };
}
