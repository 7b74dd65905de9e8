import { corpusFiles } from './corpus.js';
import { pixelsOf } from './pixels.js';

const BLOCK = 4;
const BACKGROUND = 0x66;

/** The reference pictures, which Esoteric Software's spine-webgl drew. Empty where there is no corpus. */
export const pictureRows = corpusFiles.length ? await (await fetch('/pictures/pictures.json')).json() : [];

export async function referencePicture({ picture }) {
  return pixelsOf(await createImageBitmap(await (await fetch(`/pictures/${picture}`)).blob()));
}

/** The element that should look like a row's picture, once it has been stepped by the row's `time`. */
export function markupOf({ src, atlas, animation = '', skin = '', bounds }, attributes = '') {
  return `<spine-anim src="/${src}" atlas="/${atlas}" animation="${animation}" skin="${skin}" bounds="${bounds}"
    background="#666666" resolution="1" paused ${attributes} style="width: 256px; height: 256px"></spine-anim>`;
}

function blockMeans({ data, width }, left, top) {
  const means = [0, 0, 0];
  for (let at = 0; at < BLOCK * BLOCK; at++) {
    const start = ((top + Math.floor(at / BLOCK)) * width + left + (at % BLOCK)) * 4;
    means.forEach((_, channel) => (means[channel] += data[start + channel] / BLOCK ** 2));
  }
  return means;
}

/** Of the blocks of 4 x 4 pixels in which either picture has something on its grey, the share that differ. */
export function wrongShare(a, b) {
  let [drawn, wrong] = [0, 0];
  for (let top = 0; top < a.height; top += BLOCK) {
    for (let left = 0; left < a.width; left += BLOCK) {
      const [ours, theirs] = [blockMeans(a, left, top), blockMeans(b, left, top)];
      if ([...ours, ...theirs].some((mean) => Math.abs(mean - BACKGROUND) > 4)) drawn++;
      if (ours.some((mean, channel) => Math.abs(mean - theirs[channel]) > 20)) wrong++;
    }
  }
  if (!drawn) throw new Error('Both pictures are blank, so their likeness proves nothing.');
  return wrong / drawn;
}
