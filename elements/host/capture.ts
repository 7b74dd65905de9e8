import type { StageHost } from './stage-host.js';

/**
 * Copies each picture of a stage to the canvas that a stream comes from, until the stream is stopped. The stage's own
 * canvas would not do: it is another one after a change of Pixi, or when a neighbour comes or goes.
 */
export function capture(
  { element, stage, runner, box }: StageHost,
  pen: CanvasRenderingContext2D,
  stream: MediaStream,
): void {
  const [track] = stream.getTracks();
  const stop = runner.drawn.add(() => {
    if (track?.readyState !== 'live') {
      stop();
      return box.setViewer(stream, false);
    }
    const { canvas, area } = runner;
    const { width, height } = stage.view;
    if (!canvas) return;
    // An encoder starts over at each new size, so a CSS transform must not change the size.
    const ratio = Math.min(element.resolution ?? devicePixelRatio, canvas.width / (area?.width ?? width));
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (pen.canvas.width !== size.width || pen.canvas.height !== size.height) Object.assign(pen.canvas, size);
    const shown = area ?? { x: 0, y: 0, width, height };
    pen.setTransform(size.width / width, 0, 0, size.height / height, 0, 0);
    pen.globalCompositeOperation = 'copy';
    pen.drawImage(canvas, shown.x, shown.y, shown.width, shown.height);
  });
  box.setViewer(stream, true);
  // A paused stage still owes the stream one frame.
  stage.invalidate();
}
