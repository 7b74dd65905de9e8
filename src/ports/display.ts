import type { Point, Rect, Size } from '../shared/geometry.js';
import type { DisplayNode, MutablePoint } from './node.js';
import type { PointerPort } from './pointer.js';

export interface Texture {
  readonly width: number;
  readonly height: number;
}

export interface SpriteNode extends DisplayNode {
  texture: Texture;
  tint: number;
  readonly anchor: MutablePoint;
  /** A quicker way to set `texture`, for one with the size and trim of the present one. */
  flip?(texture: Texture): void;
}

/** Decoded pixels. */
export type TextureImage = ImageBitmap | HTMLCanvasElement | HTMLImageElement;

export interface TextureOptions {
  /** Keeps the texture smooth when drawn far below its size. */
  mipmaps?: boolean;
  /** Nearest-neighbour sampling. */
  pixelated?: boolean;
  /** The axes along which it tiles: `x`, `y` or `xy`. */
  repeat?: string;
  /** The image's colour was premultiplied by its alpha before it was decoded. */
  premultiplied?: boolean;
  /** Image pixels per unit: 2 for an `@2x` image. Default 1. */
  resolution?: number;
  /** The image's file, for an error to name. */
  file?: { name: string; url?: string };
  /** Only Canvas 2D will draw it, so it may be larger than the GPU takes. */
  forceCanvas?: boolean;
}

export interface TextureSource {
  image: TextureImage;
  options: TextureOptions;
}

/** A part of a texture, in its pixels. */
export interface TextureFrame {
  /** Where the pixels lie, so width and height are swapped when `rotated`. */
  area: Rect;
  /** Packed a quarter turn clockwise, as TexturePacker does. */
  rotated?: boolean;
  /** The turn is the other way, as libGDX packs. */
  anticlockwise?: boolean;
  /** For a frame packed as a polygon, whose area holds its neighbours too: an SVG path from the area's corner. */
  outline?: string;
  /** For a trimmed frame: its size before trimming, and where the kept pixels start within that. */
  untrimmed?: Size & Point;
}

export interface DisplayPort<Container extends DisplayNode = DisplayNode> {
  /** Pixi's own class. Engines that share it can share textures, skeleton data and a renderer. */
  readonly Container: new () => Container;
  readonly pointer?: PointerPort;
  /** Set where only our own painter draws atlas pages. It makes its own mipmaps, so the pages need none. */
  readonly hasOwnMipmaps?: boolean;

  createSprite(texture: Texture): SpriteNode;
  /** Throws a `limit` error for an image larger than the GPU takes, which would draw black. */
  createTexture(image: TextureImage, options?: TextureOptions): Texture;
  /** What `createTexture` was given. `undefined` for any other texture. */
  sourceOf(texture: Texture): TextureSource | undefined;
  /** The pixels of the texture's image have changed. */
  refreshTexture(texture: Texture): void;
  /** A part of a texture, on the same image. */
  cutTexture(texture: Texture, frame: TextureFrame): Texture;
  /** Destroying a part leaves the texture it was cut from. The image stays the caller's. */
  destroyTexture(texture: Texture): void;

  /** `label` on Pixi 8, `name` before it. */
  setLabel(node: DisplayNode, label: string): void;
  /** Both conversions see transforms set since the last render. */
  toGlobal(node: DisplayNode, point: Point): Point;
  toLocal(node: DisplayNode, point: Point): Point;
  /** The box around what a node and its children draw, in the node's own units. */
  localBounds(node: DisplayNode): Rect | undefined;
  /** Whether the node is a plain container, which draws nothing itself. */
  isEmpty(node: DisplayNode): boolean;

  /** Calls back with elapsed seconds on Pixi's shared ticker, until the returned function is called. Only a Pixi has it. */
  onTick?(callback: (seconds: number) => void): () => void;
}
