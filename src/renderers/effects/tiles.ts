import type {
  DisplayPort,
  MutablePoint,
  Point,
  Rect,
  Size,
  SpriteNode,
  Texture,
  TextureSource,
  TiledNode,
  TilesPort,
} from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import { createPen } from '../../shared/create-pen.js';

/** An upright frame, as every Pixi major describes it, in units. */
export interface FrameTexture extends Texture {
  readonly frame: Rect;
  readonly trim?: Rect | null;
}

export interface TilingSprite extends SpriteNode, Size {
  readonly tilePosition: MutablePoint;
}

/** What each Pixi does in its own way. */
export interface TilingBackend {
  createSprite(texture: Texture): TilingSprite;
  sourceOf(frame: Texture): TextureSource;
}

/** A GPU repeats only a whole texture, so each frame is copied to one of its own, with its trimmed margins. */
function copyOf(display: DisplayPort, backend: TilingBackend, texture: Texture): Texture {
  const { image, options } = backend.sourceOf(texture);
  const { frame, trim, width, height } = texture as FrameTexture;
  const px = (units = 0) => Math.round(units * (options.resolution ?? 1));
  const pen = createPen({ width: px(width), height: px(height) });
  const size = [px(frame.width), px(frame.height)] as const;
  pen.drawImage(image, px(frame.x), px(frame.y), ...size, px(trim?.x), px(trim?.y), ...size);
  return display.createTexture(pen.canvas, { ...options, mipmaps: true });
}

const copies = new WeakMap<Texture, { texture: Texture; holders: Set<object> }>();

/** Tiles on Pixi's `TilingSprite`, inside a container that takes a sprite's frames and anchor. */
export function createTilesPort(display: DisplayPort, backend: TilingBackend): TilesPort {
  class Tiles extends display.Container implements Omit<TiledNode, 'tint'> {
    readonly anchor: MutablePoint = {
      x: 0,
      y: 0,
      set: (x, y = x) => {
        Object.assign(this.anchor, { x, y });
        this.#place();
      },
    };
    readonly #frames = new Set<Texture>();
    readonly #sprite: TilingSprite;
    #frame: Texture;
    #offset: Point = { x: 0, y: 0 };

    constructor(frame: Texture) {
      super();
      this.#frame = frame;
      this.#sprite = backend.createSprite(this.#hold(frame));
      this.addChild(this.#sprite);
    }

    get texture(): Texture {
      return this.#frame;
    }
    set texture(frame: Texture) {
      this.#sprite.texture = this.#hold((this.#frame = frame));
    }

    get tint(): number {
      return this.#sprite.tint;
    }
    set tint(color: number) {
      this.#sprite.tint = color;
    }

    tile({ width, height }: Size, offset: Point): void {
      Object.assign(this.#sprite, { width, height });
      this.#offset = offset;
      this.#place();
    }

    override destroy(): void {
      this.#sprite.destroy();
      super.destroy();
      for (const frame of this.#frames) {
        const copy = copies.get(frame);
        if (!copy?.holders.delete(this) || copy.holders.size) continue;
        copies.delete(frame);
        display.destroyTexture(copy.texture);
      }
    }

    #hold(frame: Texture): Texture {
      const copy = cached(copies, frame, () => ({
        texture: copyOf(display, backend, frame),
        holders: new Set<object>(),
      }));
      copy.holders.add(this);
      this.#frames.add(frame);
      return copy.texture;
    }

    #place(): void {
      const sprite = this.#sprite;
      sprite.position.set(-this.anchor.x * sprite.width, -this.anchor.y * sprite.height);
      // An offset that has grown for hours is too large for a shader's numbers.
      sprite.tilePosition.set(this.#offset.x % this.#frame.width, this.#offset.y % this.#frame.height);
    }
  }
  return { createTiles: (texture) => new Tiles(texture) };
}
