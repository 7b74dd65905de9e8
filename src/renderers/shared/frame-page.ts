import type { Rect, Size, TextureFrame, TextureImage } from '../../ports/index.js';

/** Source and destination of the three strips along one axis: the first pixel, all of them, the last. */
function strips(start: number, length: number, padding: number) {
  return [
    [start, 1, -padding, padding],
    [start, length, 0, length],
    [start + length - 1, 1, length, padding],
  ] as const;
}

export function uprightSize({ area, rotated }: TextureFrame): Size {
  return rotated ? { width: area.height, height: area.width } : { width: area.width, height: area.height };
}

/** The room that a frame takes. Slots start on multiples of the padding, so no mipmap texel spans two. */
export function slotSize(frame: TextureFrame, padding: number): Size {
  const { width, height } = uprightSize(frame);
  const padded = (length: number) => (Math.ceil(length / padding) + 2) * padding;
  return { width: padded(width), height: padded(height) };
}

/** A canvas filled row by row with upright frames, each inside a border that repeats its edge pixels. */
export class FramePage {
  readonly canvas = document.createElement('canvas');
  readonly #padding: number;
  #x = 0;
  #y = 0;
  #rowHeight = 0;

  constructor({ width, height }: Size, padding: number) {
    this.canvas.width = width;
    this.canvas.height = height;
    this.#padding = padding;
  }

  /** Copies a frame in and returns where it lies, or nothing when it does not fit. */
  add(image: TextureImage, frame: TextureFrame): Rect | undefined {
    const slot = slotSize(frame, this.#padding);
    const wraps = this.#x + slot.width > this.canvas.width;
    const x = wraps ? 0 : this.#x;
    const y = wraps ? this.#y + this.#rowHeight : this.#y;
    if (slot.width > this.canvas.width || y + slot.height > this.canvas.height) return undefined;

    this.#x = x + slot.width;
    this.#y = y;
    this.#rowHeight = Math.max(wraps ? 0 : this.#rowHeight, slot.height);
    const place = { x: x + this.#padding, y: y + this.#padding, ...uprightSize(frame) };
    this.#draw(image, frame, place);
    return place;
  }

  #draw(image: TextureImage, { area, rotated, anticlockwise, outline }: TextureFrame, place: Rect): void {
    // Kept off the GPU, the page outlives a lost context.
    const context = this.canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    context.imageSmoothingEnabled = false;
    context.save();
    if (rotated && anticlockwise) context.setTransform(0, 1, -1, 0, place.x + place.width, place.y);
    else if (rotated) context.setTransform(0, -1, 1, 0, place.x, place.y + place.height);
    else context.setTransform(1, 0, 0, 1, place.x, place.y);
    if (outline) context.clip(new Path2D(outline));
    for (const [sx, sw, dx, dw] of strips(area.x, area.width, this.#padding)) {
      for (const [sy, sh, dy, dh] of strips(area.y, area.height, this.#padding)) {
        context.drawImage(image, sx, sy, sw, sh, dx, dy, dw, dh);
      }
    }
    context.restore();
  }
}
