import { byId, create } from '../../dom.js';

const [MIN_ZOOM, MAX_ZOOM] = [1 / 16, 64];
const STEP = Math.SQRT2;
/** The wheel's pixels that double the zoom. A trackpad's pinch comes as a wheel with Ctrl, in smaller ones. */
const [WHEEL_PIXELS, PINCH_PIXELS] = [400, 100];
const PIXELS_PER_LINE = 33;
/** A press that moves less than this is a click, and belongs to the scene. */
const DRAG_PIXELS = 4;

const frame = byId('frame');
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function pointOf({ clientX, clientY }) {
  const { left, top } = frame.firstElementChild.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** The middle of one finger or two, and how far apart they are. */
function gripOf(points) {
  const [a, b = a] = points.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: distance(a, b) || 1 };
}

/** Zooms and pans by the wheel, drags, pinches and buttons. A camera does it, so the art is drawn sharp. */
export class Zoom {
  #element;
  #onMove;
  #camera = create('spine-camera');
  /** The pointers that are down, by id. */
  #points = new Map();

  constructor(element, signal, onMove) {
    this.#element = element;
    this.#onMove = onMove;
    byId('zoom-in').onclick = () => this.step(1);
    byId('zoom-out').onclick = () => this.step(-1);
    byId('zoom-fit').onclick = () => this.fit();
    frame.addEventListener('wheel', (event) => this.#wheel(event), { signal, passive: false });
    frame.addEventListener('pointerdown', (event) => this.#press(event), { signal });
    frame.addEventListener('pointermove', (event) => this.#drag(event), { signal });
    for (const type of ['pointerup', 'pointercancel'])
      addEventListener(type, ({ pointerId }) => this.#points.delete(pointerId), { signal });
    this.#show();
  }

  /** The zoom, and the world point in the middle. `undefined` while the scene is fitted. */
  get view() {
    const { parentNode, zoom, x, y } = this.#camera;
    return parentNode ? { zoom, x, y } : undefined;
  }
  set view({ zoom, x, y }) {
    const element = this.#element;
    if (!this.view) {
      // A stage with a camera frames nothing, so the size that it frames now is fixed first.
      const framed = element.measuredBounds;
      element.referenceSize = framed && [framed.width, framed.height];
      element.append(this.#camera);
    }
    Object.assign(this.#camera, { zoom: Math.min(Math.max(zoom, MIN_ZOOM), MAX_ZOOM), x, y });
    this.#show();
  }

  fit() {
    this.#camera.remove();
    this.#element.referenceSize = this.#element.getAttribute('reference-size') ?? undefined;
    this.#show();
    this.#onMove();
  }

  step(count) {
    this.#move(this.#middle, this.#middle, STEP ** count);
  }

  /** Moves the picture by CSS pixels. */
  pan(x, y) {
    const from = this.#middle;
    this.#move(from, { x: from.x + x, y: from.y + y }, 1);
  }

  get #middle() {
    return { x: this.#element.clientWidth / 2, y: this.#element.clientHeight / 2 };
  }

  /** Magnifies by `factor`, and brings what is at one point of the box to another. */
  #move(from, to, factor) {
    if (this.#element.status !== 'ready') return;
    const worldAt = ({ x, y }) => this.#element.screenToWorld(x, y);
    const held = worldAt(from);
    const { zoom, x, y } = this.view ?? { zoom: 1, ...held };
    this.view = { zoom: zoom * factor, x, y };
    const there = worldAt(to);
    this.view = { ...this.view, x: x + held.x - there.x, y: y + held.y - there.y };
    this.#onMove();
  }

  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_LINE : 1);
    this.#move(
      pointOf(event),
      pointOf(event),
      2 ** (-pixels / (event.ctrlKey ? PINCH_PIXELS : WHEEL_PIXELS)),
    );
  }

  #press(event) {
    const isOnControl = event.composedPath()[0].matches('input, button');
    if (event.button < 2 && !isOnControl) this.#points.set(event.pointerId, pointOf(event));
  }

  #drag(event) {
    const { pointerId } = event;
    const [last, point] = [this.#points.get(pointerId), pointOf(event)];
    if (!last || (!frame.hasPointerCapture(pointerId) && distance(last, point) < DRAG_PIXELS)) return;
    frame.setPointerCapture(pointerId);
    const before = gripOf(this.#points);
    const after = gripOf(this.#points.set(pointerId, point));
    this.#move(before, after, after.span / before.span);
  }

  #show() {
    const { view } = this;
    frame.classList.toggle('zoomed', Boolean(view));
    byId('zoom-fit').textContent = view ? `${Math.round(view.zoom * 100)}%` : 'Fit';
  }
}
