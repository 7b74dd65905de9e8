import { executeServerCommand } from '@web/test-runner-commands';
import { pixelsOf } from './pixels.js';

export { emulateMedia, resetMouse, sendKeys, sendMouse, setViewport } from '@web/test-runner-commands';

/** What the browser shows of an element. With a name, also saved as `.cache/screenshots/<name>.png`. */
export async function screenshot(element, name) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const clip = { x: x + scrollX, y: y + scrollY, width, height };
  const png = atob(await executeServerCommand('screenshot', { name, clip }));
  return pixelsOf(await createImageBitmap(new Blob([Uint8Array.from(png, (char) => char.charCodeAt(0))])));
}

/** A real touch: `start`, `move` or `end`. */
export function sendTouch(type, x, y) {
  return executeServerCommand('touch', { type, x, y });
}

export function setPixelRatio(ratio) {
  return executeServerCommand('pixel-ratio', { ratio });
}

export function setReducedMotion(reduce) {
  return executeServerCommand('reduced-motion', { reduce });
}

/** After a collection, the page's `heap` in bytes, its `listeners`, and its `nodes` (in Firefox, their bytes). */
export function memory() {
  return executeServerCommand('memory');
}

/** Makes requests that match fail, as if the network were down. Call it with none to end that. */
export function blockUrls(...patterns) {
  return executeServerCommand('block', { patterns });
}
