import type { BlendMode, Rect, Size } from '../../ports/index.js';
import { colorize, type Colored, type Pixels } from './pixels.js';

/** Pixels, and the part of their page that they cover, from 0 to 1. */
export interface Mipmap extends Pixels {
  readonly area: Rect;
}

/** Each texel is the mean of those that it covers. */
function halved({ texels: from, width: fromWidth, height: fromHeight, area }: Mipmap): Mipmap {
  const [width, height] = [Math.ceil(fromWidth / 2), Math.ceil(fromHeight / 2)];
  const source = new Uint8Array(from.buffer);
  const bytes = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, out = 0; y < height; y++) {
    const above = y * 2 * fromWidth * 4;
    const below = Math.min(y * 2 + 1, fromHeight - 1) * fromWidth * 4;
    for (let x = 0; x < width; x++) {
      const right = x * 2 + 1 < fromWidth ? 4 : 0;
      for (let at = x * 8; at < x * 8 + 4; at++) {
        const top = (source[above + at] as number) + (source[above + at + right] as number);
        bytes[out++] = (top + (source[below + at] as number) + (source[below + at + right] as number)) / 4;
      }
    }
  }
  // An odd side has gained half a texel.
  const grown = {
    width: (area.width * width * 2) / fromWidth,
    height: (area.height * height * 2) / fromHeight,
  };
  return { texels: new Uint32Array(bytes.buffer), width, height, area: { ...area, ...grown } };
}

/** One region cut out of its page, with mipmaps of its own, which no neighbour can bleed into. */
export class RegionPixels {
  readonly #mipmaps: Mipmap[];
  #colored: (Colored & { key: string }) | undefined;

  /** The page's image may be of another size than the `stated` one, in which the region is `packed`. */
  constructor(page: Pixels, packed: Rect, stated: Size) {
    const span = (start: number, length: number, stated: number, actual: number) => {
      const first = Math.min(Math.max(Math.round((start * actual) / stated), 0), actual - 1);
      const last = Math.min(Math.round(((start + length) * actual) / stated), actual);
      return [first, Math.max(last - first, 1)] as const;
    };
    const [left, width] = span(packed.x, packed.width, stated.width, page.width);
    const [top, height] = span(packed.y, packed.height, stated.height, page.height);
    const texels = new Uint32Array(width * height);
    for (let row = 0; row < height; row++) {
      const start = (top + row) * page.width + left;
      texels.set(page.texels.subarray(start, start + width), row * width);
    }
    const [x, y] = [left / page.width, top / page.height];
    this.#mipmaps = [
      { texels, width, height, area: { x, y, width: width / page.width, height: height / page.height } },
    ];
  }

  /** The mipmap for drawing with so many texels to a pixel. */
  mipmapFor(texelsPerPixel: number): Mipmap {
    const level = Math.round(Math.log2(texelsPerPixel) - 0.25);
    let mipmap = this.#mipmaps[0] as Mipmap;
    for (let next = 1; next <= level && mipmap.texels.length > 1; next++) {
      mipmap = this.#mipmaps[next] ??= halved(mipmap);
    }
    return mipmap;
  }

  /** A mipmap in some colours. The last one is kept, since most regions are drawn alike in every frame. */
  colored(mipmap: Mipmap, light: number, dark: number, blend: BlendMode): Colored {
    const key = `${mipmap.texels.length} ${light & 0xffffff} ${dark & 0xffffff} ${blend}`;
    if (this.#colored?.key !== key)
      this.#colored = { ...colorize(mipmap, light, dark, blend, this.#colored), key };
    return this.#colored;
  }
}
