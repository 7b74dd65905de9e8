import { texelsIgnoringAlpha, texelsOf, wholeOf } from '../shared/texels.js';
import { decodeImage, isWebKit, type DecodedImage } from './decode-image.js';
import type { LoadedFile } from './load-file.js';

const MOST_ROWS = 192;
/** Under this alpha, a canvas has rounded away too much of a texel's colour. */
const LEAST_ALPHA = 24;
/** How far rounding, or a palette, may have moved a value. */
const SLACK = 16;
/** How much more opaque a neighbour must be, for the two kinds of alpha to differ. */
const LEAST_STEP = 10;
const LEAST_VOTES = 12;
/** Of real pages, premultiplied ones give six votes or more for one against, and straight ones under a half. */
const MAJORITY = 4;

/** Decodes an image that is premultiplied, or with `auto` one whose pixels have to tell. In doubt it is straight. */
export async function decodePremultiplied(
  file: LoadedFile,
  pma: true | 'auto',
  forceCanvas?: boolean,
): Promise<DecodedImage> {
  if (pma === true)
    return { image: await decodeImage(file, true, forceCanvas), pma, exact: await exactInWebKit(file) };
  const straight = await decodeImage(file, false, forceCanvas);
  const { width, height } = straight;
  const area = wholeOf(straight);
  const rows = { width, height: Math.min(height, MOST_ROWS) };
  const texels = texelsOf(straight, area, rows);
  if (!fadesWithAlpha(texels, rows.height === height ? width : 0)) return { image: straight, pma: false };

  straight.close();
  const image = await decodeImage(file, true, forceCanvas);
  const exact = await exactInWebKit(file);
  if (exact) {
    const raw = rawTexelsOf(exact);
    // WebKit's bitmap is black where it is clear, whatever the file has there.
    return { image, pma: true, exact: raw && isBlackWhereClear(raw, raw) ? exact : undefined };
  }
  const isClean = isBlackWhereClear(texels, texelsIgnoringAlpha(image, area, rows) ?? texels);
  return { image: isClean ? image : await blackenWhereClear(image), pma: true };
}

/**
 * Towards a soft edge, premultiplied colour falls in step with alpha, and never exceeds it. Straight colour stays
 * as it is. Dark art alone proves nothing: it passes the second test either way. `width` is 0 if the rows lie apart.
 */
function fadesWithAlpha(texels: Uint8ClampedArray, width: number): boolean {
  const alphaAt = (at: number) => texels[at + 3] ?? 0;
  const valueAt = (at: number) => Math.max(texels[at] ?? 0, texels[at + 1] ?? 0, texels[at + 2] ?? 0);
  const neighbours = [-4, 4, -8, 8, -16, 16, -64, 64, -4 * width, 4 * width];
  let [votes, against] = [0, 0];
  for (let at = 0; at < texels.length; at += 4) {
    const alpha = alphaAt(at);
    if (alpha < LEAST_ALPHA || alpha > 255 - LEAST_STEP) continue;
    const value = valueAt(at);
    if (value > alpha + SLACK) {
      against++;
      continue;
    }
    for (const offset of neighbours) {
      const [inner, share] = [valueAt(at + offset), alpha / alphaAt(at + offset)];
      const fall = inner * (1 - share);
      if (!(fall >= LEAST_STEP)) continue;
      if (Math.abs(value - inner * share) < Math.min(fall, inner * share) / 3) votes++;
      else if (Math.abs(value - inner) < fall / 3) against++;
      break;
    }
  }
  return votes >= LEAST_VOTES && votes > against * MAJORITY;
}

/** Optimisers such as pngquant leave a colour in clear texels. Taken as premultiplied, it would glow around every image. */
function isBlackWhereClear(texels: Uint8ClampedArray, colors: Uint8ClampedArray): boolean {
  let [clear, colored] = [0, 0];
  for (let at = 0; at < texels.length; at += 4) {
    if (texels[at + 3]) continue;
    clear++;
    if (Math.max(colors[at] ?? 0, colors[at + 1] ?? 0, colors[at + 2] ?? 0) > SLACK / 2) colored++;
  }
  return colored <= clear / 10;
}

function blackenWhereClear(image: ImageBitmap): Promise<ImageBitmap> {
  const area = wholeOf(image);
  const texels = texelsOf(image, area);
  const colors = texelsIgnoringAlpha(image, area) ?? texels;
  for (let at = 0; at < texels.length; at += 4) {
    if (!texels[at + 3]) continue;
    for (let channel = at; channel < at + 3; channel++) texels[channel] = colors[channel] ?? 0;
  }
  image.close();
  return createImageBitmap(new ImageData(texels, area.width), { premultiplyAlpha: 'none' });
}

/** An `<img>`'s texels as its file has them, by way of a WebGL context made for the purpose. */
function rawTexelsOf(image: HTMLImageElement): Uint8ClampedArray | undefined {
  const gl = document.createElement('canvas').getContext('webgl');
  if (!gl) return undefined;
  const { FRAMEBUFFER, RGBA, TEXTURE_2D, UNSIGNED_BYTE } = gl;
  const texture = gl.createTexture();
  gl.bindTexture(TEXTURE_2D, texture);
  gl.texImage2D(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, image);
  gl.bindFramebuffer(FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(FRAMEBUFFER, gl.COLOR_ATTACHMENT0, TEXTURE_2D, texture, 0);
  const texels = new Uint8Array(image.width * image.height * 4);
  gl.readPixels(0, 0, image.width, image.height, RGBA, UNSIGNED_BYTE, texels);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return new Uint8ClampedArray(texels.buffer);
}

/**
 * WebKit multiplies every bitmap by its alpha, which bands a premultiplied file's faint texels and wipes out its
 * glowing ones. An `<img>` reaches WebGL unchanged. Returns `undefined` in other browsers, or if a CSP refuses
 * `blob:`.
 */
async function exactInWebKit({ bytes }: LoadedFile): Promise<HTMLImageElement | undefined> {
  if (!isWebKit()) return undefined;
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([bytes])) });
  await image.decode().catch(() => undefined);
  URL.revokeObjectURL(image.src);
  return image.naturalWidth ? image : undefined;
}
