import type { Engine, Renderer } from '../ports/index.js';
import type { CanvasSlot } from './canvas-slot.js';
import { Compositor, type Pane } from './compositor.js';
import { Picture } from './picture.js';

/** A larger canvas is refused by some browsers, and too slow in the rest. */
const MAX_CANVAS_SIDE = 8192;

export interface OutputHost {
  readonly visible: boolean;
  /** The canvas no longer shows the picture. */
  blanked(): void;
  drawn(renderer: Renderer, milliseconds: number): void;
  contextLost(): void;
}

/** A runner's tie to one engine's renderer. It is replaced when the engine or the kind of renderer changes. */
export class Output implements Pane {
  readonly engine: Engine;
  readonly forceCanvas: boolean;
  readonly compositor: Compositor;
  readonly view: Picture;
  readonly #slot: CanvasSlot;
  readonly #host: OutputHost;

  constructor(engine: Engine, forceCanvas: boolean, slot: CanvasSlot, host: OutputHost) {
    this.engine = engine;
    this.forceCanvas = forceCanvas;
    this.compositor = Compositor.for(engine, forceCanvas);
    this.view = new Picture(engine.display);
    this.#slot = slot;
    this.#host = host;
    this.compositor.add(this);
  }

  get visible(): boolean {
    return this.#host.visible;
  }

  /** Takes CSS pixels. Says whether there is anything to draw on. */
  resize(width: number, height: number, pixelRatio: number): boolean {
    const limit = Math.min(MAX_CANVAS_SIDE, this.compositor.renderer?.maxTextureSize ?? Infinity);
    const ratio = Math.min(pixelRatio, limit / Math.max(width, height));
    if (this.view.resize(width, height, ratio)) this.compositor.replan();
    return width > 0 && height > 0;
  }

  adopt(canvas: HTMLCanvasElement | undefined): void {
    this.#slot.show(canvas);
    if (!canvas) this.#host.blanked();
  }

  copyFrom(sheet: HTMLCanvasElement): void {
    this.#slot.copy(sheet, this.view);
  }

  drawn(renderer: Renderer, milliseconds: number): void {
    this.#host.drawn(renderer, milliseconds);
  }

  contextLost(): void {
    this.#host.contextLost();
  }

  destroy(): void {
    this.compositor.delete(this);
    this.view.destroy();
  }
}
