import { toSharp } from '../headless/native.js';
import { HeadlessScene, type Content, type Direction } from '../headless/scene.js';
import { sizeFor } from './proof.js';
import { isPixelArt } from './texels.js';

export interface Poster {
  bytes: Uint8Array<ArrayBuffer>;
  width: number;
  height: number;
}

/** Sharp in an element's usual box, on a screen with two pixels to a CSS pixel. */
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
    const size = sizeFor(
      frame,
      height ? height / frame.height : USUAL_SIDE / Math.max(frame.width, frame.height),
    );
    const picture = scene.draw(size);
    const options = isPixelArt(picture) ? { lossless: true } : { quality: 70, alphaQuality: 70, effort: 5 };
    return { bytes: new Uint8Array(await toSharp(picture).webp(options).toBuffer()), ...size };
  } finally {
    scene.close();
  }
}
