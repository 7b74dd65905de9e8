import type { AtlasRegion, Rect, Texture } from '../ports/index.js';

/** An atlas page as Pixi holds it: on a `source` in Pixi 8, and on a `baseTexture` before. */
interface PageTexture extends Texture {
  readonly frame: Rect;
  readonly source?: { resource: unknown; alphaMode: string; unload(): void };
  readonly baseTexture: { resource?: { source?: unknown }; alphaMode: number; update(): void };
}

const ALPHA_MODE_PMA = 2;

/** Stops Pixi from premultiplying a page again as it uploads. */
export function markPremultiplied(page: Texture): void {
  const texture = page as PageTexture;
  const { source } = texture;
  if (source && source.alphaMode !== 'premultiplied-alpha') {
    source.alphaMode = 'premultiplied-alpha';
    source.unload();
  } else if (!source && texture.baseTexture.alphaMode !== ALPHA_MODE_PMA) {
    texture.baseTexture.alphaMode = ALPHA_MODE_PMA;
    texture.baseTexture.update();
  }
}

export function imageOf(page: Texture): unknown {
  const texture = page as PageTexture;
  return texture.source ? texture.source.resource : texture.baseTexture.resource?.source;
}

/** A region as a texture of its own. The page's image may be of another size than the atlas says. */
export function cutRegion(pageTexture: Texture, region: AtlasRegion): Texture {
  const texture = pageTexture as PageTexture;
  const { page, x, y, width, height, offsetX, offsetY, originalWidth, originalHeight, degrees } = region;
  const scaleX = texture.width / page.width;
  const scaleY = texture.height / page.height;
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
