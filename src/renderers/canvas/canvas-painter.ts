import type {
  AtlasPage,
  AtlasRegion,
  Drawing,
  Rect,
  Run,
  Texture,
  TextureSource,
} from '../../ports/index.js';
import { multiplyPacked, packTint } from '../../shared/color.js';
import { cached } from '../../shared/memo.js';
import { packedArea } from '../../shared/regions.js';
import { wholeOf } from '../../shared/texels.js';
import { boundsOfRuns } from '../../shared/triangles.js';
import { OPERATIONS } from './operations.js';
import { colorize, pixelsOf, type Colored, type Pixels } from './pixels.js';
import { rasterize } from './rasterize.js';
import { RegionPixels, type Mipmap } from './region-pixels.js';

/** The browser fills a quad faster than we do, but softens its edges, which shows on a small one. */
const LARGE_PIXELS = 128 * 128;

const regions = new WeakMap<Pixels, WeakMap<AtlasRegion | AtlasPage, RegionPixels>>();
let scratch: Colored | undefined;

/** A run's vertices in the canvas's pixels. */
function pointsOf({ positions, offset, vertexCount }: Run, { a, b, c, d, e, f }: DOMMatrix): Float64Array {
  const points = new Float64Array(vertexCount * 2);
  for (let at = 0; at < points.length; at += 2) {
    const [x, y] = [positions[offset + at] as number, positions[offset + at + 1] as number];
    points[at] = a * x + c * y + e;
    points[at + 1] = b * x + d * y + f;
  }
  return points;
}

/** The whole pixels of a canvas that some points reach. */
function boxOn(canvas: HTMLCanvasElement, run: Run, positions: Float64Array): Rect | undefined {
  const bounds = boundsOfRuns([{ ...run, positions, offset: 0 }], 1);
  if (!bounds) return undefined;
  const [x, y] = [Math.max(0, Math.floor(bounds.x)), Math.max(0, Math.floor(bounds.y))];
  const width = Math.min(canvas.width, Math.ceil(bounds.x + bounds.width)) - x;
  const height = Math.min(canvas.height, Math.ceil(bounds.y + bounds.height)) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function areaOf({ indices, indexCount }: Run, pairs: ArrayLike<number>): number {
  const part = (index: number, axis: number) => pairs[(indices[index] as number) * 2 + axis] as number;
  let area = 0;
  for (let at = 0; at < indexCount; at += 3) {
    const side = (corner: number, axis: number) => part(at + corner, axis) - part(at, axis);
    area += Math.abs(side(1, 0) * side(2, 1) - side(2, 0) * side(1, 1)) / 2;
  }
  return area;
}

/** The affine map that takes a mipmap's pixels to where a quad shows them. */
function mapOfQuad({ uvs }: Run, points: Float64Array, { area, width, height }: Mipmap): DOMMatrix {
  const frameOf = (pairs: ArrayLike<number>) => {
    const [x = 0, y = 0, x1 = 0, y1 = 0, x2 = 0, y2 = 0] = Array.from(pairs);
    return new DOMMatrix([x1 - x, y1 - y, x2 - x, y2 - y, x, y]);
  };
  const toPage = new DOMMatrix([area.width / width, 0, 0, area.height / height, area.x, area.y]);
  return frameOf(points).multiplySelf(frameOf(uvs).invertSelf()).multiplySelf(toPage);
}

function paintRun(
  pen: CanvasRenderingContext2D,
  run: Run,
  toCanvas: DOMMatrix,
  page: TextureSource,
  color: number,
) {
  const points = pointsOf(run, toCanvas);
  const box = boxOn(pen.canvas, run, points);
  const area = areaOf(run, points);
  if (!box || !area) return;

  const { blend, image } = run;
  const pixels = pixelsOf(page.image, page.options.premultiplied ?? false);
  const byRegion = cached(regions, pixels, () => new WeakMap());
  const { page: atlasPage } = image.region;
  const region =
    image.beyond === 'page'
      ? cached(byRegion, atlasPage, () => new RegionPixels(pixels, wholeOf(atlasPage), atlasPage))
      : cached(byRegion, image.region, () => new RegionPixels(pixels, packedArea(image.region), atlasPage));
  const texelsPerPixel = Math.sqrt((areaOf(run, run.uvs) * pixels.texels.length) / area);
  const mipmap = region.mipmapFor(
    !page.options.pixelated || atlasPage.filter?.[0] === 'Linear' ? texelsPerPixel : 1,
  );
  const [light, dark] = [multiplyPacked(run.light, color), multiplyPacked(run.dark, color)];
  const alpha = (light >>> 24) / 255;

  let colored: Colored;
  if (run.shape === 'quad' && !image.beyond && box.width * box.height >= LARGE_PIXELS) {
    colored = region.colored(mipmap, light, dark, blend);
    pen.setTransform(mapOfQuad(run, points, mipmap));
    pen.globalAlpha = alpha;
  } else {
    const filled = rasterize(run, points, mipmap, box, { isSmooth: !page.options.pixelated, alpha });
    colored = scratch = colorize(filled, light, dark, blend, scratch);
    pen.setTransform(1, 0, 0, 1, box.x, box.y);
    pen.globalAlpha = 1;
  }
  pen.imageSmoothingEnabled = !page.options.pixelated;
  pen.globalCompositeOperation = OPERATIONS[blend];
  pen.drawImage(colored.body, 0, 0);
  pen.globalCompositeOperation = 'lighter';
  if (colored.glow) pen.drawImage(colored.glow, 0, 0);
}

/** Draws through the pen's present transform, and leaves the pen as it was. `color` is `0xAABBGGRR`. */
export function paintOnCanvas(
  pen: CanvasRenderingContext2D,
  drawing: Drawing,
  color: number,
  sourceOf: (texture: Texture) => TextureSource,
): void {
  drawing.baked?.(undefined);
  const toCanvas = pen.getTransform().scaleSelf(1, drawing.ySign);
  const tinted = multiplyPacked(color, packTint(drawing.tint, 1));
  pen.save();
  try {
    // eslint-disable-next-line local/oldest-browsers -- A browser without it has only this quality.
    pen.imageSmoothingQuality = 'low';
    for (const run of drawing.runs()) {
      const texture = drawing.textureOf(run.image.region.page);
      if (texture) paintRun(pen, run, toCanvas, sourceOf(texture), tinted);
    }
  } finally {
    pen.restore();
  }
}
