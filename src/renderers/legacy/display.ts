import type { DisplayPort, Rect, TextureImage, TextureOptions } from '../../ports/index.js';
import { straightCopy } from '../canvas/pixels.js';
import { createPixi4BaseTexture } from '../pixi4/textures.js';
import { createTextures, type TextureBackend } from '../shared/textures.js';
import {
  ALPHA_MODE_PMA,
  type LegacyContainer,
  type LegacyMajor,
  type LegacyPixi,
  type LegacyTexture,
} from './namespace.js';

function textureBackend(PIXI: LegacyPixi, major: LegacyMajor): TextureBackend<LegacyTexture> {
  const rectangle = ({ x, y, width, height }: Rect) => new PIXI.Rectangle(x, y, width, height);

  function createBase(image: TextureImage, { mipmaps, pixelated, resolution = 1 }: TextureOptions) {
    const scaleMode = pixelated ? PIXI.SCALE_MODES.NEAREST : PIXI.SCALE_MODES.LINEAR;
    const hasMipmaps = Boolean(mipmaps && !pixelated);
    if (major === 4) return createPixi4BaseTexture(PIXI, image, { scaleMode, resolution, hasMipmaps });
    const mipmap = hasMipmaps ? PIXI.MIPMAP_MODES.ON : PIXI.MIPMAP_MODES.OFF;
    return new PIXI.BaseTexture(image, { scaleMode, resolution, mipmap });
  }

  return {
    create(image, options) {
      const base = createBase(image, options);
      if (options.repeat) Object.assign(base, { wrapMode: PIXI.WRAP_MODES.REPEAT });
      if (options.premultiplied) {
        let straight: HTMLCanvasElement | undefined;
        base.alphaMode = ALPHA_MODE_PMA;
        base.getDrawableSource = () => (straight ??= straightCopy(image));
      }
      return new PIXI.Texture(base);
    },
    measure: ({ baseTexture, frame }) => ({ resolution: baseTexture.resolution, x: frame.x, y: frame.y }),
    cut: ({ baseTexture }, { frame, orig, trim, rotate }) =>
      new PIXI.Texture(baseTexture, rectangle(frame), rectangle(orig), trim && rectangle(trim), rotate),
    refresh: (texture) => texture.baseTexture.update(),
    destroy: (texture, withImage) => texture.destroy(withImage),
  };
}

export function createLegacyDisplay(PIXI: LegacyPixi, major: LegacyMajor): DisplayPort<LegacyContainer> {
  const drawMethod = major === 4 ? '_renderWebGL' : '_render';
  const drawsNothing: unknown = Reflect.get(PIXI.Container.prototype as object, drawMethod);
  return {
    Container: PIXI.Container,
    ...createTextures(textureBackend(PIXI, major)),
    createSprite: (texture) => new PIXI.Sprite(texture),
    setLabel(node, label) {
      (node as LegacyContainer).name = label;
    },
    toGlobal: (node, point) => (node as LegacyContainer).toGlobal(point),
    toLocal: (node, point) => (node as LegacyContainer).toLocal(point),
    localBounds(node) {
      const { x, y, width, height } = (node as LegacyContainer).getLocalBounds();
      return width > 0 && height > 0 ? { x, y, width, height } : undefined;
    },
    isEmpty: (node) => Reflect.get(node, drawMethod) === drawsNothing,
    onTick(callback) {
      const { shared } = major === 4 ? PIXI.ticker : PIXI.Ticker;
      const framesPerMs = (major === 7 && PIXI.Ticker.targetFPMS) || PIXI.settings.TARGET_FPMS;
      const tick = (frames: number) => callback(frames / framesPerMs / 1000);
      shared.add(tick);
      return () => void shared.remove(tick);
    },
  };
}
