import type { TextureImage } from '../ports/index.js';
import { createPen } from '../shared/create-pen.js';

/** Such fonts are meant to be enlarged, so a page is drawn up to this many times larger, within `MAX_SIDE`. */
const MAX_ENLARGEMENT = 4;
const MAX_SIDE = 2048;

/** The white glyphs that an SDF or MSDF page describes. `range` is how many pixels its values span. */
export function drawDistanceField(field: TextureImage, range: number): HTMLCanvasElement {
  const fitting = Math.floor(MAX_SIDE / Math.max(field.width, field.height));
  const scale = Math.min(Math.max(fitting, 1), MAX_ENLARGEMENT);
  const [width, height] = [field.width * scale, field.height * scale];
  const context = createPen({ width, height });
  context.drawImage(field, 0, 0, width, height);

  const picture = context.getImageData(0, 0, width, height);
  const { data } = picture;
  for (let i = 0; i < data.length; i += 4) {
    const red = data[i] ?? 0;
    const green = data[i + 1] ?? 0;
    const median = Math.max(Math.min(red, green), Math.min(Math.max(red, green), data[i + 2] ?? 0));
    const distance = Math.min(median, data[i + 3] ?? 0) - 127.5;
    data.fill(255, i, i + 3);
    data[i + 3] = 127.5 + distance * range * scale;
  }
  context.putImageData(picture, 0, 0);
  return context.canvas;
}
