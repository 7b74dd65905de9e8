import type { Drawing, Matrix, Rect, Texture, TextureSource } from '../../ports/index.js';
import { PACKED_WHITE } from '../../shared/color.js';
import { cached } from '../../shared/memo.js';
import { createPen } from '../../shared/create-pen.js';
import { paintOnCanvas } from '../canvas/canvas-painter.js';
import { colorize, pixelsOf } from '../canvas/pixels.js';
import type { Pen, SkeletonPen } from './pen.js';
import type { ImageTexture } from './texture.js';

/** The tinted copies to keep of one frame. A tint that changes all the time would fill the memory. */
const MAX_TINTS = 16;

const tintedCopies = new WeakMap<ImageTexture, Map<number, HTMLCanvasElement>>();

function pixelAreaOf({ frame: { x, y, width, height }, source: { resolution } }: ImageTexture): Rect {
  return { x: x * resolution, y: y * resolution, width: width * resolution, height: height * resolution };
}

/** A texture's own pixels, tinted and with straight alpha. */
function tintedCopy(texture: ImageTexture, tint: number): HTMLCanvasElement {
  const copies = cached(tintedCopies, texture, () => new Map());
  if (copies.size >= MAX_TINTS && !copies.has(tint)) copies.clear();
  return cached(copies, tint, () => {
    const { x, y, width, height } = pixelAreaOf(texture);
    const pen = createPen({ width: Math.ceil(width), height: Math.ceil(height) });
    pen.drawImage(texture.source.resource, -x, -y);
    return colorize(pixelsOf(pen.canvas, texture.source.isPremultiplied), tint, 0, 'normal').body;
  });
}

function pageSourceOf(texture: Texture): TextureSource {
  const { resource, isPremultiplied, options } = (texture as ImageTexture).source;
  return { image: resource, options: { ...options, premultiplied: isPremultiplied } };
}

const toDomMatrix = ({ a, b, c, d, tx, ty }: Matrix) => new DOMMatrix([a, b, c, d, tx, ty]);

/** Draws with Canvas 2D. */
export class CanvasPen implements Pen, SkeletonPen {
  readonly textureCount = 0;
  readonly skeletons = this;
  readonly context: CanvasRenderingContext2D;

  constructor(canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  image(texture: ImageTexture, matrix: Matrix, color: number): void {
    const { context } = this;
    const { source, corners } = texture;
    const { x, y, width, height } = pixelAreaOf(texture);
    if (!(width > 0 && height > 0)) return;
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0, , , x3 = 0, y3 = 0] = corners;
    const fromSource = new DOMMatrix([x1 - x0, y1 - y0, x3 - x0, y3 - y0, x0, y0]).invertSelf();
    context.setTransform(toDomMatrix(matrix).multiplySelf(fromSource));
    context.globalAlpha = (color >>> 24) / 255;
    context.imageSmoothingEnabled = !source.options.pixelated;
    const tint = color | 0xff000000;
    if (tint === PACKED_WHITE && !source.isPremultiplied)
      context.drawImage(source.resource, x, y, width, height, x, y, width, height);
    else context.drawImage(tintedCopy(texture, tint), x, y);
  }

  drawing(drawing: Drawing, matrix: Matrix, color: number): void {
    this.context.setTransform(toDomMatrix(matrix));
    paintOnCanvas(this.context, drawing, color, pageSourceOf);
  }

  clipped(shape: { toPath(): Path2D }, matrix: Matrix, draw: () => void): void {
    const { context } = this;
    context.save();
    context.setTransform(toDomMatrix(matrix));
    context.clip(shape.toPath());
    draw();
    context.restore();
  }

  flush(): void {
    // Nothing waits.
  }
}
