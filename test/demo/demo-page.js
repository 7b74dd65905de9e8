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

/** Where the pixels are that are close to an opaque `#rrggbb`. */
export function spotsOf({ data, width }, color) {
  const wanted = [...color.match(/\w\w/g).map((byte) => parseInt(byte, 16)), 255];
  const spots = [];
  for (let index = 0; index < data.length / 4; index++) {
    if (wanted.some((value, channel) => Math.abs(value - data[index * 4 + channel]) >= 10)) continue;
    spots.push({ x: index % width, y: Math.floor(index / width) });
  }
  return spots;
}

export const areaOf = (pixels, color) => spotsOf(pixels, color).length;
