import type { Engine, Renderer } from '../ports/index.js';
import { allowedPixelRatio } from './canvas-size.js';
import type { CanvasSlot } from './canvas-slot.js';
import { Compositor, type Pane } from './compositor.js';
import { Picture } from './picture.js';

export interface OutputListener {
  readonly visible: boolean;
  /** The canvas no longer shows the picture. */
  blanked(): void;
  drawn(renderer: Renderer, milliseconds: number): void;
  restart(isLost: boolean): void;
}

/** Connects a runner to one engine's renderer. It is replaced when the engine or the kind of renderer changes. */
export class Output implements Pane {
  readonly engine: Engine;
  readonly forceCanvas: boolean;
  readonly compositor: Compositor;
  readonly view: Picture;
  readonly #slot: CanvasSlot;
  readonly #listener: OutputListener;

  constructor(engine: Engine, forceCanvas: boolean, slot: CanvasSlot, listener: OutputListener) {
    this.engine = engine;
    this.forceCanvas = forceCanvas;
    this.compositor = Compositor.for(engine, forceCanvas);
    this.view = new Picture(engine.display);
    this.#slot = slot;
    this.#listener = listener;
    this.compositor.add(this);
  }

  get visible(): boolean {
    return this.#listener.visible;
  }

  get canOwn(): boolean {
    return this.#slot.canBorrow;
  }

  /** Takes CSS pixels. Says whether there is anything to draw on. */
  resize(width: number, height: number, pixelRatio: number): boolean {
    const ratio = allowedPixelRatio({ width, height }, pixelRatio, this.compositor.renderer?.maxTextureSize);
    if (this.view.resize(width, height, ratio)) this.compositor.replan();
    return width > 0 && height > 0;
  }

  adopt(canvas: HTMLCanvasElement | undefined): void {
    this.#slot.show(canvas);
    if (!canvas) this.#listener.blanked();
  }

  copyFrom(sheet: HTMLCanvasElement): void {
    this.#slot.copy(sheet, this.view);
  }

  drawn(renderer: Renderer, milliseconds: number): void {
    this.#listener.drawn(renderer, milliseconds);
  }

  restart(isLost: boolean): void {
    this.#listener.restart(isLost);
  }

  destroy(): void {
    this.compositor.delete(this);
    this.view.destroy();
  }
}
