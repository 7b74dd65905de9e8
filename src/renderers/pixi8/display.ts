import { Container, ImageSource, Rectangle, Texture, Ticker, ViewContainer } from 'pixi.js';
import type { DisplayPort, Rect } from '../../ports/index.js';
import { createTextures, type TextureBackend } from '../shared/textures.js';
import { FlipSprite } from './flip-sprite.js';

const rectangle = ({ x, y, width, height }: Rect) => new Rectangle(x, y, width, height);

const textures: TextureBackend<Texture> = {
  create: (resource, { mipmaps = false, pixelated = false, premultiplied, resolution = 1, repeat }) =>
    new Texture({
      source: new ImageSource({
        resource,
        resolution,
        alphaMode: premultiplied ? 'premultiplied-alpha' : 'premultiply-alpha-on-upload',
        autoGenerateMipmaps: mipmaps && !pixelated,
        addressModeU: repeat?.includes('x') ? 'repeat' : 'clamp-to-edge',
        addressModeV: repeat?.includes('y') ? 'repeat' : 'clamp-to-edge',
        scaleMode: pixelated ? 'nearest' : 'linear',
      }),
    }),
  measure: ({ source, frame }) => ({ resolution: source.resolution, x: frame.x, y: frame.y }),
  cut: ({ source }, { frame, orig, trim, rotate }) =>
    new Texture({
      source,
      frame: rectangle(frame),
      orig: rectangle(orig),
      trim: trim && rectangle(trim),
      rotate,
    }),
  refresh: (texture) => texture.source.update(),
  destroy: (texture, withImage) => texture.destroy(withImage),
};

export function createPixi8Display(): DisplayPort<Container> {
  return {
    Container,
    ...createTextures(textures),
    createSprite: (texture) => new FlipSprite(texture as Texture),
    setLabel(node, label) {
      (node as Container).label = label;
    },
    toGlobal: (node, point) => (node as Container).toGlobal(point),
    toLocal: (node, point) => (node as Container).toLocal(point),
    localBounds(node) {
      const { x, y, width, height } = (node as Container).getLocalBounds();
      return width > 0 && height > 0 ? { x, y, width, height } : undefined;
    },
    isEmpty: (node) => !(node instanceof ViewContainer),
    onTick(callback) {
      const tick = (ticker: Ticker) => callback(ticker.deltaMS / 1000);
      Ticker.shared.add(tick);
      return () => void Ticker.shared.remove(tick);
    },
  };
}
