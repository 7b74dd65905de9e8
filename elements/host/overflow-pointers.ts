import { createPen } from '../../src/shared/create-pen.js';
import { contains } from '../../src/shared/rects.js';
import type { StageRunner } from '../../src/stage/stage-runner.js';
import type { Stage } from '../../src/stage/stage.js';
import type { Point } from '../../src/ports/index.js';
import type { StageAttributes } from '../base/stage-attributes.js';
import { windowOf } from '../base/styles.js';
import { until } from '../features/until.js';
import type { PageBox } from './page-box.js';
import { isCopy } from '../scene/pointer-events.js';
import type { Pointers } from './pointers.js';

export interface OverflowHost {
  readonly element: StageAttributes;
  readonly picture: HTMLElement;
  readonly stage: Stage;
  readonly runner: StageRunner;
  readonly box: PageBox;
  readonly pointers: Pointers;
}

/** Fainter than this, of 255, a pixel does not count as drawn. */
const MIN_ALPHA = 8;
/** In CSS pixels. A browser may move a tap about this far before it clicks. */
const FINGER_RADIUS = 16;

/**
 * Beyond its box, a stage takes the pointer only on drawn pixels. The browser cannot tell those, so the box has a layer
 * out there that catches the pointer while it is over one, and otherwise lets it through to the page.
 */
export class OverflowPointers {
  readonly #host: OverflowHost;
  readonly #pen = createPen({ width: 1, height: 1 });
  /** Where a mouse or a pen was last seen. */
  #hovering: PointerEvent | undefined;

  constructor(host: OverflowHost, signal: AbortSignal) {
    this.#host = host;
    const options = { capture: true, signal };
    for (const type of ['pointermove', 'pointerdown'] as const)
      windowOf(host.element).addEventListener(type, this.#route, options);
    for (const type of ['click', 'pointercancel'])
      windowOf(host.element).addEventListener(type, this.#endTouch, options);
    const recheck = () => this.#hovering && this.#catch(this.#isOnPixel(this.#hovering));
    until(signal, host.runner.drawn.add(recheck));
    until(signal, () => this.#catch(false));
  }

  get #box(): HTMLElement | null {
    return this.#host.picture.parentElement;
  }

  readonly #route = (event: PointerEvent): void => {
    const isTouch = event.pointerType === 'touch';
    if (isCopy(event) || (isTouch && event.type === 'pointermove')) return;
    const { element, runner, pointers } = this.#host;
    // A WebGL canvas can be read only straight after a draw.
    this.#hovering = undefined;
    const catches = this.#isOnPixel(event, () => runner.draw());
    this.#hovering = isTouch ? undefined : event;
    this.#catch(catches, isTouch ? pointers.screenPoint(event) : undefined);

    // The browser chose this event's target before the layer was there. A finger has no earlier event.
    const box = this.#box;
    const isMissed = catches && event.type === 'pointerdown' && !event.composedPath().includes(element);
    if (!isMissed || !box || element.shadowRoot?.elementFromPoint(event.clientX, event.clientY) !== box)
      return;
    event.stopImmediatePropagation();
    if (isTouch) box.setPointerCapture(event.pointerId);
    box.dispatchEvent(new PointerEvent(event.type, event));
  };

  readonly #endTouch = (): void => {
    if (!this.#hovering) this.#catch(false);
  };

  /** A touch may end with no event, so the layer catches only the spot where the finger came down. */
  #catch(catches: boolean, finger?: Point): void {
    const { area } = this.#host.runner;
    const clip =
      finger && area ? `circle(${FINGER_RADIUS}px at ${finger.x - area.x}px ${finger.y - area.y}px)` : '';
    this.#box?.style.setProperty('--spine-catch', clip);
    this.#box?.classList.toggle('catches', catches);
  }

  #isOnPixel(event: PointerEvent, draw?: () => void): boolean {
    const { stage, runner, pointers } = this.#host;
    const { area } = runner;
    if (!area) return false;
    const point = pointers.screenPoint(event);
    const isInBox = contains({ x: 0, y: 0, width: stage.view.width, height: stage.view.height }, point);
    if (isInBox || !contains(area, point) || !stage.hitTest(point)) return false;
    draw?.();
    const { canvas } = runner;
    if (!canvas) return false;
    const x = ((point.x - area.x) * canvas.width) / area.width;
    const y = ((point.y - area.y) * canvas.height) / area.height;
    this.#pen.clearRect(0, 0, 1, 1);
    this.#pen.drawImage(canvas, -Math.floor(x), -Math.floor(y));
    return (this.#pen.getImageData(0, 0, 1, 1).data[3] ?? 0) >= MIN_ALPHA;
  }
}
