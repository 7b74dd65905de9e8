import type { XmlElement } from '@rgrove/parse-xml';
import type { Point } from '../../shared/geometry.js';
import { turned } from '../../shared/rects.js';
import { numberOf } from '../frames.js';
import { packedPage, type ListedFrame, type PackedPage } from '../packed-page.js';

const numbersOf = (element: XmlElement) => (name: string) => numberOf(element.attributes[name]);

/** `pivots` has the last pivot of each symbol, in pixels: Adobe Animate writes it on the first frame only. */
function readSubTexture(element: XmlElement, pivots: Map<string, Point>): ListedFrame {
  const number = numbersOf(element);
  const name = element.attributes.name ?? '';
  const rotated = /^(true|1)$/i.test(element.attributes.rotated ?? '');
  const kept = turned(
    { x: number('x'), y: number('y'), width: number('width'), height: number('height') },
    rotated,
  );
  const sourceSize = {
    width: number('frameWidth') || kept.width,
    height: number('frameHeight') || kept.height,
  };

  const symbol = name.replace(/\d{4}$/, '');
  if ('pivotX' in element.attributes) pivots.set(symbol, { x: number('pivotX'), y: number('pivotY') });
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
function readSprite(element: XmlElement): ListedFrame {
  const number = numbersOf(element);
  const rotated = element.attributes.r === 'y';
  return {
    name: element.attributes.n ?? '',
    kept: turned({ x: number('x'), y: number('y'), width: number('w'), height: number('h') }, rotated),
    rotated,
    sourceSize: { width: number('oW'), height: number('oH') },
    offset: { x: number('oX') || 0, y: number('oY') || 0 },
    anchor: { x: number('pX'), y: number('pY') },
  };
}

/** Reads a `<TextureAtlas>` and the `elements` within it, as Starling, Sparrow and Adobe Animate write it. */
export function readSparrow(url: string, atlas: XmlElement, elements: readonly XmlElement[]): PackedPage {
  const pivots = new Map<string, Point>();
  const frames = elements
    .filter(({ name }) => ['SubTexture', 'sprite'].includes(name))
    .map((element) => (element.name === 'sprite' ? readSprite(element) : readSubTexture(element, pivots)));
  const number = numbersOf(atlas);
  const size = { width: number('width'), height: number('height') };
  return packedPage(url, frames, { image: atlas.attributes.imagePath, size });
}
