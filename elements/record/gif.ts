import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { delayOf, type Encoder } from './options.js';

/** A GIF's pixel is either there or not. */
const HALF_ALPHA = 128;
/** One of the 256 is kept for transparency. */
const COLORS = 255;

export const encode: Encoder = async (pictures, { width, height, seconds }) => {
  const gif = GIFEncoder();
  let frame = 0;
  for await (const { data } of pictures) {
    const isClear = (pixel: number) => (data[4 * pixel + 3] as number) < HALF_ALPHA;
    const visible = new Uint32Array(data.buffer).filter((_, pixel) => !isClear(pixel));
    const colors = visible.length ? quantize(new Uint8Array(visible.buffer), COLORS) : [[0, 0, 0]];
    const indices = applyPalette(data, colors).map((index, pixel) => (isClear(pixel) ? 0 : index + 1));
    const delay = 10 * delayOf(frame++, seconds, 100);
    gif.writeFrame(indices, width, height, { palette: [[0, 0, 0], ...colors], transparent: true, delay });
  }
  gif.finish();
  return gif.bytes();
};
