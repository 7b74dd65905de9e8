import type { Size } from '../../src/shared/geometry.js';
import type { Bytes } from '../files/trees.js';
import { toSharp } from '../headless/native.js';
import { HeadlessScene, type Content, type Direction } from '../headless/scene.js';
import { sizeFor } from './proof.js';
import { isPixelArt } from './texels.js';

export interface Poster {
  bytes: Bytes;
  size: Size;
}

/** Enough pixels for an element's default box, at a pixel ratio of 2. */
const USUAL_SIDE = 600;

/**
 * The first frame as a WebP. It has the shape of what the element frames, so `object-fit` puts it where `fit` puts the
 * scene, in a box of any shape. Nothing where the first frame is empty.
 */
export async function drawPoster(
  content: Content,
  direction: Direction,
  height?: number,
): Promise<Poster | undefined> {
  const scene = await HeadlessScene.show(content, direction);
  try {
    const frame = scene.stage.framed;
    if (!frame || !(frame.width * frame.height > 0)) return undefined;
    const scale = height ? height / frame.height : USUAL_SIDE / Math.max(frame.width, frame.height);
    const size = sizeFor(frame, scale);
    const picture = scene.draw(size);
    const options = isPixelArt(picture) ? { lossless: true } : { quality: 70, alphaQuality: 70, effort: 5 };
    return { bytes: new Uint8Array(await toSharp(picture).webp(options).toBuffer()), size };
  } finally {
    scene.close();
  }
}
