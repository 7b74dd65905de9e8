import type { Texture } from 'pixi.js';
import type { TextureImage, TextureSource } from '../../ports/index.js';

/** Apart from display.ts, which imports pixi.js: the entries for Pixi 4 to 7 reach this file too. */
export function sourceOf(texture: object): TextureSource {
  const { source } = texture as Texture;
  const { resolution, scaleMode, alphaMode } = source;
  const options = {
    resolution,
    pixelated: scaleMode === 'nearest',
    premultiplied: alphaMode === 'premultiplied-alpha',
  };
  return { image: source.resource as TextureImage, options };
}
