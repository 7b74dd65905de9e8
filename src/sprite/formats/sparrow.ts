import type { Point } from '../../shared/geometry.js';
import { numberOf } from '../frames.js';
import { packedPage, turned, type ListedFrame, type PackedPage } from '../packed-page.js';

const numbersOf = (element: Element) => (name: string) => numberOf(element.getAttribute(name));

/** `pivots` has the last pivot of each symbol, in pixels: Adobe Animate writes it on the first frame only. */
function readSubTexture(element: Element, pivots: Map<string, Point>): ListedFrame {
  const number = numbersOf(element);
  const name = element.getAttribute('name') ?? '';
  const rotated = /^(true|1)$/i.test(element.getAttribute('rotated') ?? '');
  const kept = turned(
    { x: number('x'), y: number('y'), width: number('width'), height: number('height') },
    rotated,
  );
  const sourceSize = {
    width: number('frameWidth') || kept.width,
    height: number('frameHeight') || kept.height,
  };

  const symbol = name.replace(/\d{4}$/, '');
  if (element.hasAttribute('pivotX')) pivots.set(symbol, { x: number('pivotX'), y: number('pivotY') });
  const pivot = pivots.get(symbol);
  return {
    name,
    indexed: symbol !== name,
    kept,
    rotated,
    sourceSize,
    offset: { x: -number('frameX') || 0, y: -number('frameY') || 0 },
    anchor: pivot && { x: pivot.x / sourceSize.width, y: pivot.y / sourceSize.height },
  };
}

/** TexturePacker's generic XML has the same root. */
function readSprite(element: Element): ListedFrame {
  const number = numbersOf(element);
  const rotated = element.getAttribute('r') === 'y';
  return {
    name: element.getAttribute('n') ?? '',
    kept: turned({ x: number('x'), y: number('y'), width: number('w'), height: number('h') }, rotated),
    rotated,
    sourceSize: { width: number('oW'), height: number('oH') },
    offset: { x: number('oX') || 0, y: number('oY') || 0 },
    anchor: { x: number('pX'), y: number('pY') },
  };
}

/** Reads a `<TextureAtlas>`, as Starling, Sparrow and Adobe Animate write it. */
export function readSparrow(url: string, atlas: Element): PackedPage {
  const pivots = new Map<string, Point>();
  const frames = [...atlas.querySelectorAll('SubTexture, sprite')].map((element) =>
    element.localName === 'sprite' ? readSprite(element) : readSubTexture(element, pivots),
  );
  const number = numbersOf(atlas);
  const size = { width: number('width'), height: number('height') };
  return packedPage(url, frames, { image: atlas.getAttribute('imagePath') ?? undefined, size });
}
