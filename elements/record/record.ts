import { unlessAborted } from '../../src/loading/lease.js';
import type { Size } from '../../src/ports/index.js';
import { parseColor } from '../../src/shared/color.js';
import { createPen } from '../../src/shared/create-pen.js';
import { lazy } from '../../src/shared/lazy.js';
import { descendantsOf } from '../base/tree.js';
import { loopingProperties, loopSeconds } from './loops.js';
import { checkOptions, MAX_SIDE, refuse, type Film, type RecordOptions } from './options.js';
import { isLayout, isSprite, type Recordable } from './recordable.js';
import { hide, standInFor } from './stand-in.js';

const ENCODERS = {
  'image/gif': lazy('the GIF encoder', () => import('./gif.js')),
  'image/apng': lazy('the APNG encoder', () => import('./apng.js')),
  'video/webm': lazy('the WebM encoder', () => import('./webm.js')),
};
/** Browsers slow a GIF right down whose frames are shorter than 20 ms. */
const MAX_GIF_FPS = 50;
/** The longer side of a picture, where there is no box to go by. */
const USUAL_SIDE = 512;
/** Physics and particles get at least this long to fall into step with the loop. */
const SETTLING_SECONDS = 4;
/** The recording starts this far in, so that no rounding error puts a frame just short of a key or the loop's end. */
const LEAD_SECONDS = 2e-4;
/** The page gets a turn at least this often. */
const BUSY_MS = 30;

/** The element's own box, or for one in a stage or out of the page, the shape of what it frames. */
function boxOf(element: Recordable): Size {
  const { element: owner, stage, box } = element.host;
  if (owner === element && box.connected) box.measure();
  if (owner === element && stage.view.width && stage.view.height)
    return { width: stage.view.width, height: stage.view.height };
  const { width, height } = element.measuredBounds ?? { width: 1, height: 1 };
  const scale = USUAL_SIDE / Math.max(width, height);
  return { width: width * scale, height: height * scale };
}

function sizeFor({ width, height }: RecordOptions, box: Size): Size {
  const scale = width ? width / box.width : height ? height / box.height : 1;
  const whole = (pixels: number) => Math.max(1, Math.round(pixels));
  const size = { width: whole(width ?? box.width * scale), height: whole(height ?? box.height * scale) };
  if (Math.max(size.width, size.height) > MAX_SIDE) refuse(`up to ${MAX_SIDE} pixels along a side`, size);
  return size;
}

/** A message is not throttled in a hidden tab, as a timer is. */
const nextTask = () =>
  new Promise((onmessage) => {
    const { port1, port2 } = new MessageChannel();
    Object.assign(port1, { onmessage });
    port2.postMessage(0);
  });

/** Steps the stand-in through a loop, after as many unseen loops as settle it. */
async function* picturesOf(
  standIn: Recordable,
  { width, height, frames, seconds }: Film,
  speed: number,
  { signal, onProgress }: RecordOptions,
): AsyncGenerator<ImageData> {
  const { stage, runner } = standIn.host;
  const pen = createPen({ width, height });
  // A sprite has nothing to settle, and a clip that does not loop would be over.
  const unseen = isSprite(standIn) ? 0 : frames * Math.ceil(SETTLING_SECONDS / (frames * seconds));
  let restedAt = performance.now();
  stage.advance(LEAD_SECONDS);
  for (let frame = -unseen; frame < frames; frame++) {
    if (performance.now() > restedAt + BUSY_MS) {
      await nextTask();
      restedAt = performance.now();
    }
    signal?.throwIfAborted();
    if (frame >= 0) {
      // After a lost context, the stage has a new renderer to wait for.
      await runner.prepare();
      standIn.advance(0);
      pen.clearRect(0, 0, width, height);
      pen.drawImage(runner.canvas as HTMLCanvasElement, 0, 0, width, height);
      yield pen.getImageData(0, 0, width, height);
      // The last step of the progress is left for the encoder.
      onProgress?.((frame + 1) / (frames + 1));
    }
    stage.advance(seconds * speed);
  }
}

/** One seamless loop of an element as a file. */
export async function record(element: Recordable, options: RecordOptions = {}): Promise<Blob> {
  checkOptions(options);
  const { type = 'image/gif', animation, duration, signal } = options;
  if (!Object.hasOwn(ENCODERS, type)) refuse(`one of the types ${Object.keys(ENCODERS).join(', ')}`, type);
  if (!duration && [element, ...descendantsOf(element)].some(isLayout))
    refuse('a duration for a layout, which has no one loop', duration ?? null);
  const [{ encode }] = await unlessAborted(Promise.all([ENCODERS[type].load(), element.ready]), signal);

  const box = boxOf(element);
  const size = sizeFor(options, box);
  // The box, widened or heightened to the shape asked for, so that what is set in CSS pixels keeps its proportion.
  const resolution = Math.min(size.width / box.width, size.height / box.height);
  const standIn = standInFor(element);
  const background = options.background || standIn.background;
  Object.assign(standIn, loopingProperties(element, animation), { resolution, background });
  for (const side of ['width', 'height'] as const) standIn.style[side] = `${size[side] / resolution}px`;

  const remove = hide(standIn);
  try {
    await unlessAborted(Promise.resolve(standIn.ready), signal);
    const parts = [standIn, ...descendantsOf(standIn)] as Partial<Recordable>[];
    const failed = parts.find(({ status }) => status === 'error');
    await failed?.ready;
    standIn.advance(0);
    if (!standIn.host.runner.canvas) throw new Error('There is nothing to record: give the element a src.');

    const speed = element.speed || 1;
    const fps = Math.min(options.fps ?? 30, type === 'image/gif' ? MAX_GIF_FPS : Infinity);
    const total = duration ?? (loopSeconds(standIn) / speed || 1 / fps);
    // Rounded down at the GIF's limit, so that no frame is shorter than that allows.
    const frames = Math.max(1, Math[fps === MAX_GIF_FPS ? 'floor' : 'round'](total * fps));
    const isOpaque = background !== undefined && parseColor(background)?.alpha === 1;
    const film = { ...size, frames, seconds: total / frames, isOpaque };
    const bytes = await encode(picturesOf(standIn, film, speed, options), film);
    signal?.throwIfAborted();
    options.onProgress?.(1);
    return new Blob([bytes], { type });
  } finally {
    remove();
  }
}
