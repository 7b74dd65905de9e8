import type {
  DisplayPort,
  Rect,
  Texture,
  TextureFrame,
  TextureImage,
  TextureOptions,
} from '../../ports/index.js';
import { enforceGpuLimit } from '../../shared/gpu-limit.js';
import { FramePage, slotSize, uprightSize } from './frame-page.js';

/** What each Pixi does in its own way. */
export interface TextureBackend<T extends Texture> {
  create(image: TextureImage, options: TextureOptions): T;
  /** Image pixels per unit, and where the texture starts in its image, in units. */
  measure(texture: T): { resolution: number; x: number; y: number };
  /** A texture on the same image. The rectangles are in units, and mean what they do in Pixi. */
  cut(texture: T, layout: { frame: Rect; orig: Rect; trim: Rect | undefined; rotate: number }): T;
  /** The image's pixels have changed. */
  refresh(texture: T): void;
  destroy(texture: T, withImage: boolean): void;
}

const MAX_PAGE_PIXELS = 2048;
const QUARTER_TURN = 2;

/** A texture that we made, with the pages that its frames were copied to. */
interface Sheet<T> {
  image: TextureImage;
  options: TextureOptions;
  pages: { page: FramePage; texture: T }[];
  places: Map<string, { texture: T; area: Rect }>;
  frames: Set<T>;
}

// Engines on one Pixi share textures, so what is known of a texture is kept by the texture.
const sheets = new WeakMap<Texture, Sheet<Texture>>();
const sheetOfFrame = new WeakMap<Texture, Sheet<Texture>>();

/**
 * The texture half of a display port. Filtering reads past a frame's edge, so frames are copied to pages
 * where only their own edge lies there. They still share a texture, and so a draw call.
 */
export function createTextures<T extends Texture>(
  backend: TextureBackend<T>,
): Pick<DisplayPort, 'createTexture' | 'createFrame' | 'destroyTexture'> {
  function cut(texture: T, frame: TextureFrame): T {
    const { resolution, x, y } = backend.measure(texture);
    const inUnits = (rect: Rect, left = 0, top = 0) => ({
      x: left + rect.x / resolution,
      y: top + rect.y / resolution,
      width: rect.width / resolution,
      height: rect.height / resolution,
    });
    const { area, rotated, untrimmed } = frame;
    const kept = uprightSize(frame);
    return backend.cut(texture, {
      frame: inUnits(area, x, y),
      orig: inUnits({ ...(untrimmed ?? kept), x: 0, y: 0 }),
      trim: untrimmed && inUnits({ ...untrimmed, ...kept }),
      rotate: rotated ? QUARTER_TURN * (frame.anticlockwise ? 3 : 1) : 0,
    });
  }

  function copyToPage({ image, options, pages }: Sheet<T>, frame: TextureFrame) {
    for (const { page, texture } of pages.slice(-2)) {
      const area = page.add(image, frame);
      if (!area) continue;
      backend.refresh(texture);
      return { texture, area };
    }
    // A border of 8 pixels holds down to an eighth of the size.
    const padding = options.mipmaps && !options.pixelated ? 8 : 2;
    const slot = slotSize(frame, padding);
    // Room for the whole image, if its other frames are like this one.
    const fit = (side: 'width' | 'height') => {
      const slots = Math.min(image[side] / uprightSize(frame)[side], MAX_PAGE_PIXELS / slot[side]);
      return Math.max(1, Math.floor(slots)) * slot[side];
    };
    const page = new FramePage({ width: fit('width'), height: fit('height') }, padding);
    const area = page.add(image, frame) as Rect;
    const texture = backend.create(page.canvas, options);
    pages.push({ page, texture });
    return { texture, area };
  }

  function freePages({ pages, places }: Sheet<Texture>): void {
    for (const { texture } of pages.splice(0)) backend.destroy(texture as T, true);
    places.clear();
  }

  return {
    createTexture(image, options = {}) {
      enforceGpuLimit(Math.max(image.width, image.height), options.file, options.forceCanvas);
      const texture = backend.create(image, options);
      sheets.set(texture, { image, options, pages: [], places: new Map(), frames: new Set() });
      return texture;
    },

    createFrame(texture, frame) {
      const sheet = sheets.get(texture) as Sheet<T> | undefined;
      const { x, y, width, height } = frame.area;
      const isWhole = width === sheet?.image.width && height === sheet.image.height && !frame.rotated;
      if (!sheet || isWhole || !(width > 0 && height > 0)) return cut(texture as T, frame);

      const key = [x, y, width, height, Boolean(frame.rotated)].join();
      const place = sheet.places.get(key) ?? copyToPage(sheet, frame);
      sheet.places.set(key, place);
      const copy = cut(place.texture, { area: place.area, untrimmed: frame.untrimmed });
      sheet.frames.add(copy);
      sheetOfFrame.set(copy, sheet);
      return copy;
    },

    destroyTexture(texture) {
      const own = sheets.get(texture);
      const parent = sheetOfFrame.get(texture);
      sheets.delete(texture);
      sheetOfFrame.delete(texture);
      backend.destroy(texture as T, own !== undefined);
      if (own) freePages(own);
      if (parent?.frames.delete(texture) && !parent.frames.size) freePages(parent);
    },
  };
}
