import UPNG from '@pdf-lib/upng';
import { delayOf, refuse, type Encoder } from './options.js';

/** The encoder takes every frame at once, and these many pixels are a gigabyte. */
const MAX_PIXELS = 250e6;
const LOSSLESS = 0;

export const encode: Encoder = async (pictures, { width, height, frames, seconds }) => {
  const pixels = width * height * frames;
  if (pixels > MAX_PIXELS) refuse(`up to ${MAX_PIXELS} pixels over all the frames of an APNG`, pixels);
  const buffers: ArrayBuffer[] = [];
  for await (const { data } of pictures) buffers.push(data.buffer);
  const delays = buffers.map((_, frame) => delayOf(frame, seconds, 1000));
  return UPNG.encode(buffers, width, height, LOSSLESS, delays);
};
