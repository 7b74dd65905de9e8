import type { StageRunner } from '../../src/stage/stage-runner.js';
import { cssOf, parseColor } from '../../src/shared/color.js';
import type { StageAttributes } from '../base/stage-attributes.js';
import type { Presentable } from './present.js';
import { prefersReducedMotion, watch, type Watched } from './page-observers.js';

/** Keeps a runner in line with its box in the page: its size, its pixel ratio and whether it is seen. */
export class PageBox implements Watched, Presentable {
  /** Whether a lazy load may start. */
  near = false;

  readonly #element: StageAttributes;
  readonly #picture: Element;
  readonly #runner: StageRunner;
  readonly #onNear: () => void;
  #unwatch: (() => void) | undefined;
  /** Unknown until the observer's first word. */
  #inView: boolean | undefined;

  constructor(element: StageAttributes, picture: Element, runner: StageRunner, onNear: () => void) {
    this.#element = element;
    this.#picture = picture;
    this.#runner = runner;
    this.#onNear = onNear;
  }

  get connected(): boolean {
    return this.#unwatch !== undefined;
  }

  get inView(): boolean {
    return this.#inView === true;
  }

  connect(): void {
    this.#unwatch = watch(this.#picture, this);
  }

  disconnect(): void {
    this.#unwatch?.();
    this.#unwatch = this.#inView = undefined;
    this.near = false;
    this.#runner.configure({ visible: false, runsUnseen: false });
  }

  /** Reads the box now, ahead of the observers. */
  measure(): void {
    if (!this.connected) return;
    const { width, height } = getComputedStyle(this.#picture);
    // A box that is not rendered has no used size, and gives `auto`.
    this.#runner.stage.resize(parseFloat(width) || 0, parseFloat(height) || 0);
    if (this.#inView === undefined) {
      const { left, top, right, bottom } = this.#picture.getBoundingClientRect();
      this.#inView = right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
    }
    this.pageChanged();
  }

  refresh(): void {
    if (this.connected) this.#runner.refresh();
  }

  paint(): void {
    this.#runner.paint();
  }

  resized(width: number, height: number): void {
    const { stage, renderer } = this.#runner;
    stage.resize(width, height);
    if (stage.dirty && renderer) this.refresh();
  }

  crossed(inView: boolean): void {
    this.#inView = inView;
    this.pageChanged();
  }

  neared(): void {
    if (this.near) return;
    this.near = true;
    this.#onNear();
  }

  pageChanged(): void {
    const [element, { stage }] = [this.#element, this.#runner];
    const background = parseColor(element.background);
    const reducedMotion = element.motion === 'auto' && prefersReducedMotion();
    if (reducedMotion !== stage.reducedMotion) stage.reducedMotion = reducedMotion;
    this.#runner.configure({
      visible: this.inView && !document.hidden,
      runsUnseen: element.offscreen === 'run',
      pixelRatio: element.resolution ?? devicePixelRatio,
      background: background && cssOf(background),
      forceCanvas: element.forceCanvas,
      maxFps: element.maxFps ?? Infinity,
    });
  }
}
