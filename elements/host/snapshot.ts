import { createPen } from '../../src/shared/create-pen.js';
import type { StageRunner } from '../../src/stage/stage-runner.js';
import type { Point, Size } from '../../src/ports/index.js';
import { offsetOf } from './box-rules.js';
import type { StageHost } from './stage-host.js';

export interface SnapshotOptions {
  /** A format that the browser writes, such as `image/jpeg` or `image/webp`. Default `image/png`. */
  type?: string;
  /** From 0 to 1, for a format that loses detail. */
  quality?: number;
  /** In pixels. With one of the two, the other keeps the shape of the box. */
  width?: number;
  height?: number;
}

/** The largest canvas that every desktop browser allows. */
const MAX_SIDE = 16_384;
const MAX_SQUARE = 8192;
/** The side of one tile of a large snapshot, which any GPU can draw. */
const TILE = 2048;

const NOTHING =
  'There is nothing to snapshot: the stage has no size, or is not in a page. Give a width and a height.';

/** The picture of a stage as an image file, once everything in it has loaded. */
export async function snapshot(host: StageHost, given: SnapshotOptions | string | undefined): Promise<Blob> {
  const options = typeof given === 'string' ? { type: given } : (given ?? {});
  for (const side of ['width', 'height'] as const) {
    const pixels = options[side] ?? 1;
    if (!(Number.isFinite(pixels) && pixels >= 1))
      throw new RangeError(
        `snapshot() takes a ${side} of 1 or more, and was given ${JSON.stringify(pixels)}.`,
      );
  }
  await host.ready();
  const { element, stage, runner, loads, problem } = host;
  const [failure = problem] = loads.failed.values();
  // A lone element has an engine before it knows whether its file can be shown.
  if (failure && (!stage.engine || stage.subject)) throw new Error(failure.message, { cause: failure });
  await runner.prepare();
  // A detached element releases the renderer again in its next update.
  if (!element.isConnected) element.requestUpdate();
  host.box.measure();

  const size = sizeFor(options, stage.view.width && stage.view.height ? stage.view : stage.framed);
  if (size && (Math.max(size.width, size.height) > MAX_SIDE || size.width * size.height > MAX_SQUARE ** 2)) {
    const limits = `${MAX_SIDE} pixels along a side, and ${MAX_SQUARE} x ${MAX_SQUARE} in all`;
    throw new RangeError(`snapshot() cannot draw ${size.width} x ${size.height}. The most is ${limits}.`);
  }
  const blob = await withPicture(
    host,
    size,
    (canvas) => new Promise<Blob | null>((done) => canvas.toBlob(done, options.type, options.quality)),
  );
  if (!blob) throw new Error(NOTHING);
  if (options.type && blob.type !== options.type.toLowerCase()) {
    const message = `snapshot() gave ${blob.type}, as this browser cannot write "${options.type}". Go by the type of the Blob.`;
    element.warn({ code: 'engine', message });
  }
  return blob;
}

/** The pixels asked for, if any are. */
function sizeFor({ width, height }: SnapshotOptions, shape: Size | undefined): Size | undefined {
  const aspect = shape ? shape.width / shape.height : NaN;
  const [across, down] = [width ?? (height ?? NaN) * aspect, height ?? (width ?? NaN) / aspect];
  const whole = (pixels: number) => Math.max(1, Math.round(pixels));
  return across && down ? { width: whole(across), height: whole(down) } : undefined;
}

/** Draws the box alone, for `read` to take at once, and then puts back what the page shows. */
function withPicture<Result>(
  { element, stage, runner }: StageHost,
  size: Size | undefined,
  read: (canvas: HTMLCanvasElement) => Result,
): Result {
  const { width, height, margin, position } = stage.view;
  if (position && !element.isConnected) stage.view.position = (spare) => offsetFor(element.position, spare);
  // Another shape may show what is culled from this one.
  if (size) stage.view.margin = Infinity;
  stage.advance(0);
  stage.view.margin = margin;

  // The box, widened or heightened to the shape asked for, so that what is set in CSS pixels keeps its proportion.
  const ratio = !size
    ? (element.resolution ?? devicePixelRatio)
    : width && height
      ? Math.min(size.width / width, size.height / height)
      : 1;
  const { area } = runner;
  const isAsShown = !size && !area && ratio === runner.pixelRatio;
  try {
    if (size) stage.resize(size.width / ratio, size.height / ratio);
    // The temporary size fires no camera event.
    stage.updateView(false);
    if (size) return read(drawInTiles(runner, size, ratio));
    runner.area = undefined;
    runner.draw(ratio);
    if (!runner.canvas || !width || !height) throw new Error(NOTHING);
    return read(runner.canvas);
  } finally {
    stage.view.position = position;
    stage.resize(width, height);
    stage.updateView(false);
    runner.area = area;
    if (!isAsShown) runner.draw();
  }
}

/** Out of the page an element has no computed style, so a probe in the page computes the position. */
function offsetFor(position: string, spare: Size): Point {
  const probe = document.head.appendChild(document.createElement('meta'));
  probe.style.objectPosition = position;
  const offset = offsetOf(probe, spare);
  probe.remove();
  return offset;
}

function drawInTiles(runner: StageRunner, size: Size, ratio: number): HTMLCanvasElement {
  const pen = createPen(size);
  // All tiles have one size, so that the renderer is resized once.
  const [width, height] = [Math.min(size.width, TILE) / ratio, Math.min(size.height, TILE) / ratio];
  for (let y = 0; y < size.height; y += TILE) {
    for (let x = 0; x < size.width; x += TILE) {
      runner.area = { x: x / ratio, y: y / ratio, width, height };
      runner.draw(ratio);
      if (!runner.canvas) throw new Error(NOTHING);
      pen.drawImage(runner.canvas, x, y);
    }
  }
  return pen.canvas;
}
