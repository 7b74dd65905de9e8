import type { BlendMode, Size } from '../../ports/index.js';
import { PACKED_WHITE } from '../../shared/color.js';
import { cached } from '../../shared/memo.js';
import { texelsIgnoringAlpha, texelsOf, wholeOf } from '../../shared/texels.js';
import { createPen } from '../../shared/create-pen.js';

/** Premultiplied texels as `0xAABBGGRR`, row by row. A colour may exceed its alpha, and then glows. */
export interface Pixels extends Size {
  readonly texels: Uint32Array;
}

export type PageImage = CanvasImageSource & Size;

const pages = new WeakMap<PageImage, Pixels>();

export function pixelsOf(image: PageImage, isPremultiplied: boolean): Pixels {
  return cached(pages, image, () => {
    const data = texelsOf(image, wholeOf(image));
    const colors = isPremultiplied ? texelsIgnoringAlpha(image, wholeOf(image)) : undefined;
    for (let at = 0; at < data.length; at += 4) {
      const alpha = data[at + 3] as number;
      for (let channel = at; channel < at + 3 && alpha < 255; channel++) {
        const value = data[channel] as number;
        data[channel] = isPremultiplied ? Math.max(value, colors?.[channel] ?? 0) : (value * alpha) / 255;
      }
    }
    return { texels: new Uint32Array(data.buffer), width: image.width, height: image.height };
  });
}

/** What Canvas 2D draws for some pixels. It holds no colour above its alpha, so a glow is a canvas to add. */
export interface Colored {
  readonly body: HTMLCanvasElement;
  readonly glow: HTMLCanvasElement | undefined;
}

function canvasOf(data: ImageData, reused?: HTMLCanvasElement): HTMLCanvasElement {
  const pen = reused?.getContext('2d') ?? createPen(data);
  const { canvas } = pen;
  if (canvas.width !== data.width) canvas.width = data.width;
  if (canvas.height !== data.height) canvas.height = data.height;
  pen.putImageData(data, 0, 0);
  return canvas;
}

function writeStraight(
  out: Uint32Array,
  at: number,
  red: number,
  green: number,
  blue: number,
  alpha: number,
) {
  if (alpha < 1) return;
  const scale = 255 / alpha;
  out[at] =
    ((alpha + 0.5) << 24) | ((blue * scale + 0.5) << 16) | ((green * scale + 0.5) << 8) | (red * scale + 0.5);
}

/** Tints pixels in two colours, whose alphas it leaves out, and gives them the alpha that the WebGL shader does. */
export function colorize(
  { texels, width, height }: Pixels,
  light: number,
  dark: number,
  blend: BlendMode,
  reused?: Colored,
): Colored {
  const share = (color: number, shift: number) => ((color >> shift) & 255) / 255;
  const [lightR, lightG, lightB] = [share(light, 0), share(light, 8), share(light, 16)];
  const [darkR, darkG, darkB] = [share(dark, 0), share(dark, 8), share(dark, 16)];
  const isPlain = (light | 0xff000000) === PACKED_WHITE && !(dark & 0xffffff) && blend === 'normal';
  const body = new ImageData(width, height);
  const out = new Uint32Array(body.data.buffer);
  let glow: Uint32Array<ArrayBuffer> | undefined;

  for (let at = 0; at < out.length; at++) {
    const texel = texels[at] as number;
    let alpha = texel >>> 24;
    if (!texel || (isPlain && alpha === 255)) {
      out[at] = texel;
      continue;
    }
    let red = Math.max(0, alpha * darkR + (texel & 255) * (lightR - darkR));
    let green = Math.max(0, alpha * darkG + ((texel >> 8) & 255) * (lightG - darkG));
    let blue = Math.max(0, alpha * darkB + ((texel >> 16) & 255) * (lightB - darkB));
    const most = Math.max(red, green, blue);
    if (blend === 'add' || blend === 'screen') alpha = most;
    else if (most > alpha) {
      const [r, g, b] = [red, green, blue];
      [red, green, blue] = [Math.min(r, alpha), Math.min(g, alpha), Math.min(b, alpha)];
      writeStraight((glow ??= new Uint32Array(out.length)), at, r - red, g - green, b - blue, most - alpha);
    }
    const least = blend === 'multiply' ? Math.min(red, green, blue) : 0;
    writeStraight(out, at, red - least, green - least, blue - least, alpha - least);
  }
  return {
    body: canvasOf(body, reused?.body),
    glow: glow && canvasOf(new ImageData(new Uint8ClampedArray(glow.buffer), width), reused?.glow),
  };
}

/** A premultiplied image with straight colour, which is all that a renderer's own Canvas 2D code can draw. */
export function straightCopy(image: PageImage): HTMLCanvasElement {
  return colorize(pixelsOf(image, true), PACKED_WHITE, 0, 'normal').body;
}
