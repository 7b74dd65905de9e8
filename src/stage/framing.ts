import type { Point, Rect, Size } from '../ports/index.js';
import { Signal } from '../shared/signal.js';
import { Camera } from './camera.js';
import { Layers } from './layers.js';
import { toLayer } from './spaces.js';
import { View, type Fit } from './view.js';

export interface CameraUpdate extends Point {
  zoom: number;
  viewport: Rect;
}

const scratch: Point = { x: 0, y: 0 };

/** Decides what part of the world a stage shows: from its box, its camera, and what it is told to fit. */
export abstract class Framing {
  readonly view = new View();
  readonly layers = new Layers(this.view);
  readonly camera = new Camera(() => this.#unaim());
  readonly cameraMoved = new Signal<CameraUpdate>();

  #fit: Fit = 'contain';
  #referenceSize: Size | undefined;
  #content: Rect | undefined;
  #measured = false;
  #aimed = false;

  get fit(): Fit {
    return this.#fit;
  }
  set fit(value: Fit) {
    this.#fit = value;
    this.#unaim();
  }

  /** The world rectangle that is fitted to the box, centred on the camera. */
  get referenceSize(): Size | undefined {
    return this.#referenceSize;
  }
  set referenceSize(value: Size | undefined) {
    this.#referenceSize = value;
    this.#unaim();
  }

  /** The box, in CSS pixels. */
  resize(width: number, height: number): void {
    if (width === this.view.width && height === this.view.height) return;
    this.view.width = width;
    this.view.height = height;
    this.#unaim();
  }

  /** Measures the content again. Otherwise its frame is held, so that what moves is seen to move. */
  reframe(): void {
    this.#measured = false;
    if (this.#framesContent) this.#unaim();
  }

  /** Brings `view` up to date. */
  aim(): void {
    this.#track();
    if (this.#aimed) return;
    this.#aimed = true;
    const { camera, view } = this;
    const content = this.#framesContent ? this.#measure() : undefined;
    const x = content ? content.x + content.width / 2 : camera.x;
    const y = content ? content.y + content.height / 2 : camera.y;
    view.aim(x, y, camera.zoom, this.#referenceSize ?? content, this.#fit);
    this.layers.aim();
    if (camera.active && this.cameraMoved.size) {
      this.cameraMoved.emit({ x, y, zoom: camera.zoom, viewport: view.viewport(camera) });
    }
  }

  abstract invalidate(): void;

  get #framesContent(): boolean {
    return !this.#referenceSize && !this.camera.active;
  }

  #measure(): Rect | undefined {
    if (!this.#measured) this.#content = this.layers.bounds();
    this.#measured = true;
    return this.#content;
  }

  #track(): void {
    const { target } = this.camera;
    if (target?.stage?.layers !== this.layers) return;
    scratch.x = scratch.y = 0;
    const { x, y } = toLayer(target, scratch);
    this.camera.lookAt(x, y);
  }

  #unaim(): void {
    this.#aimed = false;
    this.invalidate();
  }
}
