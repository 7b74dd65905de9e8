import type { Texture, TilesPort } from '../../ports/index.js';
import { createTilesPort, type TilingSprite } from '../effects/tiles.js';
import { isWebGl2, type Gl } from '../webgl/program.js';
import { createLegacyDisplay } from './display.js';
import {
  imageOf,
  isPremultiplied,
  type LegacyBaseTexture,
  type LegacyMajor,
  type LegacyPixi,
  type LegacyTexture,
} from './namespace.js';
import type { CanvasRenderer } from './painter.js';

type TilingClass = new (texture: Texture) => TilingSprite & Record<string, unknown>;

const baseOf = ({ texture }: TilingSprite) => (texture as LegacyTexture).baseTexture;

export function createLegacyTiles(PIXI: LegacyPixi, major: LegacyMajor): TilesPort {
  const home = (major === 4 ? Reflect.get(PIXI, 'extras') : PIXI) as { TilingSprite: TilingClass };
  const drawMethod = major === 4 ? '_renderWebGL' : '_render';
  const isPixelated = ({ scaleMode }: LegacyBaseTexture) => scaleMode === PIXI.SCALE_MODES.NEAREST;

  return createTilesPort(createLegacyDisplay(PIXI, major), {
    createSprite(texture) {
      const sprite = new home.TilingSprite(texture);
      const draw = sprite[drawMethod] as (renderer: object) => void;
      // WebGL 2 repeats a texture of any size. Pixi's shader for other sizes draws seams where it has mipmaps.
      sprite[drawMethod] = (renderer: { gl: Gl }) => {
        if (isWebGl2(renderer.gl)) Object.assign(baseOf(sprite), { isPowerOfTwo: true });
        draw.call(sprite, renderer);
      };
      const drawOnCanvas = sprite._renderCanvas as (renderer: object) => void;
      // Pixi fills the pattern with whatever smoothing the last sprite had.
      sprite._renderCanvas = (renderer: CanvasRenderer) => {
        const pen = renderer.canvasContext?.activeContext ?? renderer.context;
        pen.imageSmoothingEnabled = !isPixelated(baseOf(sprite));
        drawOnCanvas.call(sprite, renderer);
      };
      return sprite;
    },
    sourceOf: ({ baseTexture: base }: LegacyTexture) => ({
      image: imageOf(base),
      resolution: base.resolution,
      pixelated: isPixelated(base),
      premultiplied: isPremultiplied(base),
    }),
  });
}
