import type { AtlasRegion, Drawing, Matrix } from '../../src/ports/index.js';
import { areaOf } from '../../src/renderers/canvas/canvas-painter.js';
import type { Pen, SkeletonPen } from '../../src/renderers/no-pixi/pen.js';
import type { ImageTexture } from '../../src/renderers/no-pixi/texture.js';

const areaScaleOf = ({ a, b, c, d }: Matrix) => Math.abs(a * d - b * c);

/** A pen that draws nothing, and measures what it is handed. */
export class Meter implements Pen, SkeletonPen {
  readonly textureCount = 0;
  readonly skeletons = this;
  /** The largest scale that each region was drawn at, in pixels to a texel. All sprites share the key `undefined`. */
  readonly magnifications = new Map<AtlasRegion | undefined, number>();
  /** The most in any one frame. */
  readonly peaks = { vertices: 0, drawCalls: 0 };
  #frame = { vertices: 0, drawCalls: 0 };
  #batch: unknown[] = [];

  image({ source, frame }: ImageTexture, matrix: Matrix): void {
    this.#count(4, [source]);
    this.#magnify(undefined, areaScaleOf(matrix) / (frame.width * frame.height * source.resolution ** 2));
  }

  drawing(drawing: Drawing, matrix: Matrix): void {
    drawing.baked?.(undefined);
    for (const run of drawing.runs()) {
      const { region } = run.image;
      const { page } = region;
      const pixels = areaOf(run, run.positions.subarray(run.offset)) * areaScaleOf(matrix);
      this.#count(run.vertexCount, [page, run.blend]);
      this.#magnify(region, pixels / (areaOf(run, run.uvs) * page.width * page.height));
    }
  }

  clipped(_shape: Drawing, _matrix: Matrix, draw: () => void): void {
    draw();
  }

  /** Ends a frame. */
  flush(): void {
    const { peaks } = this;
    peaks.vertices = Math.max(peaks.vertices, this.#frame.vertices);
    peaks.drawCalls = Math.max(peaks.drawCalls, this.#frame.drawCalls);
    this.#frame = { vertices: 0, drawCalls: 0 };
    this.#batch = [];
  }

  /** As in the WebGL painter, a change of page or of blend mode starts another draw call. */
  #count(vertices: number, batch: unknown[]): void {
    this.#frame.vertices += vertices;
    if (batch.some((part, at) => part !== this.#batch[at])) this.#frame.drawCalls++;
    this.#batch = batch;
  }

  #magnify(region: AtlasRegion | undefined, pixelsPerTexel: number): void {
    if (!(pixelsPerTexel > 0 && pixelsPerTexel < Infinity)) return;
    const most = this.magnifications.get(region) ?? 0;
    this.magnifications.set(region, Math.max(most, Math.sqrt(pixelsPerTexel)));
  }
}
