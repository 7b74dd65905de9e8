// Filtering reads past a frame's edge, so the frames of a sheet are copied to pages where only their own edge lies
// there. They still share a texture, and so a draw call.
import type {
  DisplayPort,
  Rect,
  Size,
  Texture,
  TextureFrame,
  TextureImage,
  TextureSource,
} from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import { turned } from '../../shared/rects.js';
import { createPen } from '../../shared/create-pen.js';

const MAX_PAGE_PIXELS = 2048;

/** Source and destination of the three strips along one axis: the first pixel, all of them, the last. */
function strips(start: number, length: number, padding: number) {
  return [
    [start, 1, -padding, padding],
    [start, length, 0, length],
    [start + length - 1, 1, length, padding],
  ] as const;
}

function uprightSize({ area, rotated }: TextureFrame): Size {
  const { width, height } = turned(area, rotated);
  return { width, height };
}

/** The room that a frame takes. Slots start on multiples of the padding, so no mipmap texel spans two. */
function slotSize(frame: TextureFrame, padding: number): Size {
  const { width, height } = uprightSize(frame);
  const padded = (length: number) => (Math.ceil(length / padding) + 2) * padding;
  return { width: padded(width), height: padded(height) };
}

/** A canvas filled row by row with upright frames, each inside a border that repeats its edge pixels. */
class FramePage {
  readonly texture: Texture;
  readonly #pen: CanvasRenderingContext2D;
  readonly #padding: number;
  #x = 0;
  #y = 0;
  #rowHeight = 0;

  constructor(display: DisplayPort, { image, options }: TextureSource, first: TextureFrame) {
    // A border of 8 pixels holds down to an eighth of the size.
    this.#padding = options.mipmaps && !options.pixelated ? 8 : 2;
    const slot = slotSize(first, this.#padding);
    // Room for the whole image, if its other frames are like the first.
    const fit = (side: keyof Size) => {
      const slots = Math.min(image[side] / uprightSize(first)[side], MAX_PAGE_PIXELS / slot[side]);
      return Math.max(1, Math.floor(slots)) * slot[side];
    };
    this.#pen = createPen({ width: fit('width'), height: fit('height') });
    this.texture = display.createTexture(this.#pen.canvas, options);
  }

  /** Copies a frame in and returns where it lies, or nothing when it does not fit. */
  add(image: TextureImage, frame: TextureFrame): Rect | undefined {
    const slot = slotSize(frame, this.#padding);
    const wraps = this.#x + slot.width > this.#pen.canvas.width;
    const x = wraps ? 0 : this.#x;
    const y = wraps ? this.#y + this.#rowHeight : this.#y;
    if (slot.width > this.#pen.canvas.width || y + slot.height > this.#pen.canvas.height) return undefined;

    this.#x = x + slot.width;
    this.#y = y;
    this.#rowHeight = Math.max(wraps ? 0 : this.#rowHeight, slot.height);
    const place = { x: x + this.#padding, y: y + this.#padding, ...uprightSize(frame) };
    this.#draw(image, frame, place);
    return place;
  }

  #draw(image: TextureImage, { area, rotated, anticlockwise, outline }: TextureFrame, place: Rect): void {
    const context = this.#pen;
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

/** The pages that one texture's frames were copied to, and how many of those frames are in use. */
interface Copies {
  pages: FramePage[];
  places: Map<string, { texture: Texture; area: Rect }>;
  frameCount: number;
}

const copiesOfSheet = /* @__PURE__ */ new WeakMap<Texture, Copies>();
const copiesOfFrame = /* @__PURE__ */ new WeakMap<Texture, Copies>();

function copyToPage(display: DisplayPort, source: TextureSource, pages: FramePage[], frame: TextureFrame) {
  for (const page of pages.slice(-2)) {
    const area = page.add(source.image, frame);
    if (!area) continue;
    display.refreshTexture(page.texture);
    return { texture: page.texture, area };
  }
  const page = new FramePage(display, source, frame);
  pages.push(page);
  return { texture: page.texture, area: page.add(source.image, frame) as Rect };
}

/** A part of a texture that never shows its neighbours' pixels. Cutting a texture's frames together saves uploads. */
export function createFrame(display: DisplayPort, texture: Texture, frame: TextureFrame): Texture {
  const source = display.sourceOf(texture);
  const { x, y, width, height } = frame.area;
  const isWhole = width === source?.image.width && height === source.image.height && !frame.rotated;
  if (!source || isWhole || !(width > 0 && height > 0)) return display.cutTexture(texture, frame);

  const copies = cached(copiesOfSheet, texture, () => ({ pages: [], places: new Map(), frameCount: 0 }));
  const key = [x, y, width, height, Boolean(frame.rotated)].join();
  const place = cached(copies.places, key, () => copyToPage(display, source, copies.pages, frame));
  const copy = display.cutTexture(place.texture, { area: place.area, untrimmed: frame.untrimmed });
  copies.frameCount++;
  copiesOfFrame.set(copy, copies);
  return copy;
}

/** The last frame of a texture takes the pages with it, and leaves that texture intact. */
export function destroyFrame(display: DisplayPort, frame: Texture): void {
  const copies = copiesOfFrame.get(frame);
  copiesOfFrame.delete(frame);
  display.destroyTexture(frame);
  if (!copies || --copies.frameCount) return;
  for (const page of copies.pages.splice(0)) display.destroyTexture(page.texture);
  copies.places.clear();
}
