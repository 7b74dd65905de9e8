import type { Rect, Size, Texture } from '../ports/index.js';
import type * as spine from './spine-ts.js';

/** An atlas page as Pixi holds it: on a `source` in Pixi 8, and on a `baseTexture` before. */
export interface PageTexture extends Texture {
  readonly frame: Rect;
  readonly source?: { resource: unknown; alphaMode: string; unload(): void };
  readonly baseTexture: { resource?: { source?: unknown }; alphaMode: number; update(): void };
}

/** How far Pixi 4 to 7 overlap a mesh's triangles on Canvas 2D, in pixels, so that no seam shows. */
export const CANVAS_PADDING = 1;

const ALPHA_MODE_PMA = 2;

/** For a game's own texture of a page that says `pma: true`. Our loader undoes premultiplication instead. */
export function markPremultiplied(texture: PageTexture): void {
  const { source } = texture;
  if (source && source.alphaMode !== 'premultiplied-alpha') {
    source.alphaMode = 'premultiplied-alpha';
    source.unload();
  } else if (!source && texture.baseTexture.alphaMode !== ALPHA_MODE_PMA) {
    texture.baseTexture.alphaMode = ALPHA_MODE_PMA;
    texture.baseTexture.update();
  }
}

export interface PlacedRegion extends spine.Region {
  readonly x: number;
  readonly y: number;
  /** How far packing turned it, anticlockwise. */
  readonly degrees: number;
}

/** A region as a texture of its own. The page's image may be of another size than the atlas says. */
export function cutRegion(texture: PageTexture, page: Size, region: PlacedRegion): Texture {
  const { x, y, width, height, offsetX, offsetY, originalWidth, originalHeight, degrees } = region;
  const scaleX = page.width ? texture.width / page.width : 1;
  const scaleY = page.height ? texture.height / page.height : 1;
  const isTurned = degrees % 180 !== 0;
  const [across, down] = isTurned ? [height, width] : [width, height];
  const [scaleU, scaleV] = isTurned ? [scaleY, scaleX] : [scaleX, scaleY];

  const Rectangle = texture.frame.constructor as new (...sides: number[]) => Rect;
  const frame = new Rectangle(x * scaleX, y * scaleY, across * scaleX, down * scaleY);
  // Pixi throws for a frame that passes the edge, if only by a rounding error.
  if (frame.x + frame.width > texture.width) frame.width = texture.width - frame.x - 1e-6;
  if (frame.y + frame.height > texture.height) frame.height = texture.height - frame.y - 1e-6;
  const orig = new Rectangle(0, 0, originalWidth * scaleU, originalHeight * scaleV);
  const top = originalHeight - height - offsetY;
  const trim = new Rectangle(offsetX * scaleU, top * scaleV, width * scaleU, height * scaleV);
  const rotate = ((360 - degrees) % 360) / 45;

  const PixiTexture = texture.constructor as new (...args: unknown[]) => Texture;
  return texture.source
    ? new PixiTexture({ source: texture.source, frame, orig, trim, rotate })
    : new PixiTexture(texture.baseTexture, frame, orig, trim, rotate);
}
