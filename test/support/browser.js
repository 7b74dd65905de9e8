import { executeServerCommand } from '@web/test-runner-commands';
import { pixelsOf } from './pixels.js';

export { emulateMedia, resetMouse, sendKeys, setViewport } from '@web/test-runner-commands';

let test;
beforeEach(function () {
  test = this.currentTest;
});

/** Skips the test under way in a browser whose driver lacks the command. */
async function commandOrSkip(command, payload) {
  const result = await executeServerCommand(command, payload);
  if (result !== 'unsupported' || !test || test.state || test.pending) return result;
  // Only the test itself may be cut short. Marked from a hook, it is never begun.
  if (test.ctx.test === test) test.skip();
  test.pending = true;
  return result;
}

/** What the browser shows of an element. With a name, also saved as `.cache/screenshots/<name>.png`. */
export async function screenshot(element, name) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const clip = { x: x + scrollX, y: y + scrollY, width, height };
  const png = atob(await executeServerCommand('screenshot', { name, clip }));
  return pixelsOf(await createImageBitmap(new Blob([Uint8Array.from(png, (char) => char.charCodeAt(0))])));
}

export async function sendMouse(payload) {
  if ((payload.button ?? 'left') !== 'left') await commandOrSkip('other-buttons');
  return executeServerCommand('send-mouse', payload);
}

export function sendWheel(x, y, deltaY) {
  return executeServerCommand('wheel', { x, y, deltaY });
}

/** A real touch: `start`, `move` or `end`. Each `finger` is a touch of its own. */
export function sendTouch(type, x, y, finger = 0) {
  return commandOrSkip('touch', { type, x, y, finger });
}

export function setPixelRatio(ratio) {
  return commandOrSkip('pixel-ratio', { ratio });
}

export function setReducedMotion(reduce) {
  return commandOrSkip('reduced-motion', { reduce });
}

/** After a collection, the page's `heap` in bytes, its `listeners`, and its `nodes` (in Firefox, their bytes). */
export function memory() {
  return commandOrSkip('memory');
}

/** Runs a task with the browser offline. Chromium only. */
export async function whileOffline(task) {
  window.mayGoOnline = false;
  const back = executeServerCommand('offline');
  await new Promise((resolve) => addEventListener('offline', resolve, { once: true }));
  await task().finally(() => (window.mayGoOnline = true));
  await back;
}

/** Makes requests that match fail, as if the network were down. Call it with none to end that. */
export function blockUrls(...patterns) {
  return executeServerCommand('block', { patterns });
}
