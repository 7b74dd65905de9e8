import { setViewport } from '../support/browser.js';
import { openPage } from '../support/pages.js';
import { pixelsOf } from '../support/pixels.js';

export const DESKTOP = { width: 1280, height: 900 };
export const PHONE = { width: 375, height: 740 };

/** Opens a page under `/demo/` with its stages loaded and paused, for a test to step. */
export async function openDemo(path, viewport = DESKTOP) {
  await setViewport(viewport);
  const page = await openPage(`/demo/${path}`);
  for (const stage of page.stages()) stage.paused = true;
  await page.settled();
  return page;
}

export const snapshotOf = async (stage) => pixelsOf(await createImageBitmap(await stage.snapshot()));

/** How many pixels are close to an opaque `#rrggbb`. */
export function areaOf({ data }, color) {
  const wanted = [...color.match(/\w\w/g).map((byte) => parseInt(byte, 16)), 255];
  let area = 0;
  for (let start = 0; start < data.length; start += 4) {
    if (wanted.every((value, channel) => Math.abs(value - data[start + channel]) < 10)) area++;
  }
  return area;
}
