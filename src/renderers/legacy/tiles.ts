import type { Texture, TilesPort } from '../../ports/index.js';
import { createTilesPort, type TilingSprite } from '../effects/tiles.js';
import { isWebGl2, type Gl } from '../webgl/program.js';
import { createLegacyDisplay } from './display.js';
import { sourceOf, type LegacyMajor, type LegacyPixi, type LegacyTexture } from './namespace.js';
import type { CanvasRenderer } from './painter.js';

type TilingClass = new (texture: Texture) => TilingSprite & Record<string, unknown>;

export function createLegacyTiles(PIXI: LegacyPixi, major: LegacyMajor): TilesPort {
  const home = (major === 4 ? Reflect.get(PIXI, 'extras') : PIXI) as { TilingSprite: TilingClass };
  const drawMethod = major === 4 ? '_renderWebGL' : '_render';

  return createTilesPort(createLegacyDisplay(PIXI, major), {
    createSprite(texture) {
      const sprite = new home.TilingSprite(texture);
      const draw = sprite[drawMethod] as (renderer: object) => void;
      // WebGL 2 repeats a texture of any size. Pixi's shader for other sizes draws seams where it has mipmaps.
      sprite[drawMethod] = (renderer: { gl: Gl }) => {
        if (isWebGl2(renderer.gl))
          Object.assign((sprite.texture as LegacyTexture).baseTexture, { isPowerOfTwo: true });
        draw.call(sprite, renderer);
      };
      const drawOnCanvas = sprite._renderCanvas as (renderer: object) => void;
      // Pixi fills the pattern with whatever smoothing the last sprite had.
      sprite._renderCanvas = (renderer: CanvasRenderer) => {
        const pen = renderer.canvasContext?.activeContext ?? renderer.context;
        pen.imageSmoothingEnabled = !sourceOf(PIXI, sprite.texture).options.pixelated;
        drawOnCanvas.call(sprite, renderer);
      };
      return sprite;
    },
    sourceOf: (texture) => sourceOf(PIXI, texture),
  });
}
