import type { Rect, Texture, TextureImage, TextureOptions } from '../../ports/index.js';
import type { TextureBackend } from '../shared/textures.js';

// These have the shape of Pixi 8's classes, as `spine/page-textures.ts` cuts regions from both.

class Rectangle implements Rect {
  constructor(
    public x: number,
    public y: number,
    public width: number,
    public height: number,
  ) {}
}

/** Pixels, and how to read them. */
export class ImageSource {
  /** What to call when the pixels change or go, to free the copies made of them. */
  readonly unloaders = new Set<() => void>();
  readonly resolution: number;
  alphaMode: string;

  constructor(
    readonly resource: TextureImage,
    readonly options: TextureOptions,
  ) {
    this.resolution = options.resolution ?? 1;
    this.alphaMode = options.premultiplied ? 'premultiplied-alpha' : 'straight';
  }

  get isPremultiplied(): boolean {
    return this.alphaMode === 'premultiplied-alpha';
  }

  unload(): void {
    for (const unload of this.unloaders) unload();
    this.unloaders.clear();
  }
}

interface TextureLayout {
  source: ImageSource;
  /** Where the texture lies in the source. */
  frame: Rect;
  /** Its size before trimming, and the part of that which was kept. */
  orig: Rect;
  trim?: Rect;
  /** Eighths of a turn by which it was packed, clockwise. */
  rotate?: number;
}

/** A part of a source, in units. */
export class ImageTexture implements Texture {
  readonly source: ImageSource;
  readonly frame: Rect;
  readonly trim: Rect;
  readonly width: number;
  readonly height: number;
  /** The source's pixels at its corners, as `x, y` pairs, clockwise from the top left. */
  readonly corners: readonly number[];

  constructor({ source, frame, orig, trim = orig, rotate = 0 }: TextureLayout) {
    this.source = source;
    this.frame = frame;
    this.trim = trim;
    this.width = orig.width;
    this.height = orig.height;
    const { x, y } = frame;
    const [right, bottom] = [x + frame.width, y + frame.height];
    const packed = [x, y, right, y, right, bottom, x, bottom];
    this.corners = packed.map((_, at) => (packed[(at + rotate) % 8] as number) * source.resolution);
  }
}

export const imageTextures: TextureBackend<ImageTexture> = {
  create(image, options) {
    const source = new ImageSource(image, options);
    const frame = new Rectangle(0, 0, image.width / source.resolution, image.height / source.resolution);
    return new ImageTexture({ source, frame, orig: frame });
  },
  measure: ({ source, frame }) => ({ resolution: source.resolution, x: frame.x, y: frame.y }),
  cut: ({ source }, layout) => new ImageTexture({ source, ...layout }),
  refresh: ({ source }) => source.unload(),
  destroy({ source }, withImage) {
    if (withImage) source.unload();
  },
};
