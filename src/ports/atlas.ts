import type { Rect, Size } from '../shared/geometry.js';
import type { DisplayPort, Texture } from './display.js';

/** One image of an atlas. Its size is 0 by 0 where the atlas does not say. */
export interface AtlasPage extends Size {
  name: string;
  /** Whether its colour is premultiplied by its alpha, where that is known. */
  pma: boolean | undefined;
  /** `Nearest` or `Linear`, for drawing it smaller and larger. A page that a game's own loader read has none. */
  readonly filter?: readonly [min: string, mag: string];
  /** The axes along which it tiles: `x`, `y` or `xy`. */
  readonly repeat?: string;
  /** Set while its image has not been asked for. */
  onDrawn?: () => void;
  readonly regions: AtlasRegion[];
  /** Whether one of its regions is fully transparent, where its pixels are at hand. */
  isBlank?(region: AtlasRegion): boolean;
  /** For a page that is in no atlas, and so belongs to one engine. */
  readonly ownTexture?: Texture;
  /** For a skeleton of another export that shows one of the page's regions. Nothing, once the page is released. */
  textureFor?(display: DisplayPort): Texture | undefined;
}

/** A part of a page, in the page's pixels. `width` and `height` are upright, and `offsetY` is from the bottom. */
export interface AtlasRegion extends Readonly<Rect> {
  readonly name: string;
  readonly page: AtlasPage;
  /** How far packing turned it, anticlockwise. */
  readonly degrees: number;
  /** Where it lay in its image before whitespace was stripped, and the size of that image. */
  readonly offsetX: number;
  readonly offsetY: number;
  readonly originalWidth: number;
  readonly originalHeight: number;
  /** Its number in a series of one name, or -1. */
  readonly index: number;
}
