import type { StageRunner } from '../../src/stage/stage-runner.js';
import { cssOf, parseColor } from '../../src/shared/color.js';
import { colorOf } from '../attributes/colors.js';
import type { StageAttributes } from '../base/stage-attributes.js';
import { adoptSheet, windowOf } from '../base/styles.js';
import { boxRules, offsetOf } from './box-rules.js';
import { ClientSpace } from './client-space.js';
import type { Presentable } from './present.js';
import { prefersReducedMotion, watch, type Watched } from './page-observers.js';
import { TransformObserver } from './transform-observer.js';

const SIDES = ['top', 'right', 'bottom', 'left'];
const NO_PADDING = '0px 0px 0px 0px';
/** The canvas follows a CSS transform in quarters, so that a transition does not resize it in every frame. */
const ENLARGEMENT_STEPS = 4;

/** Keeps a runner in line with its box in the page: its size, its pixel ratio and whether it is seen. */
export class PageBox implements Watched, Presentable {
  /** Whether a lazy load may start. */
  near = false;
  /** The window that the box is watched in, while it is connected. */
  window: typeof window | undefined;
  readonly space: ClientSpace;

  readonly #element: StageAttributes;
  readonly #picture: HTMLElement;
  readonly #runner: StageRunner;
  readonly #onNear: () => void;
  readonly #viewers = new Set<object>();
  readonly #transforms: TransformObserver;
  #sheet: CSSStyleSheet | undefined;
  #rules = '';
  #padding = NO_PADDING;
  #enlargement = 1;
  #unwatch: (() => void) | undefined;
  /** Unknown until the observer first reports. */
  #inView: boolean | undefined;

  constructor(element: StageAttributes, picture: HTMLElement, runner: StageRunner, onNear: () => void) {
    this.#element = element;
    this.#picture = picture;
    this.#runner = runner;
    this.#onNear = onNear;
    this.space = new ClientSpace(picture);
    this.#transforms = new TransformObserver(picture, () => this.measure());
  }

  get connected(): boolean {
    return this.#unwatch !== undefined;
  }

  get inView(): boolean {
    return this.#inView === true;
  }

  connect(): void {
    this.window = windowOf(this.#element);
    this.#unwatch = watch(this.#element, this);
  }

  disconnect(): void {
    this.#unwatch?.();
    this.#transforms.watch(undefined);
    this.window = this.#unwatch = this.#inView = undefined;
    this.near = false;
    if (this.#rules) this.restyle(NO_PADDING);
    this.#runner.configure({ visible: false, runsUnseen: false });
    this.#runner.sleep();
  }

  /** Reads the box now, ahead of the observers. */
  measure(): void {
    if (!this.window) return;
    const { innerWidth, innerHeight } = this.window;
    const style = getComputedStyle(this.#element);
    const padding = SIDES.map((side) => style.getPropertyValue(`padding-${side}`) || '0px').join(' ');
    if (padding !== this.#padding) this.restyle(padding);
    const { width, height } = getComputedStyle(this.#picture);
    const { stage } = this.#runner;
    // A box that is not rendered has no used size, and gives `auto`.
    stage.resize(parseFloat(width) || 0, parseFloat(height) || 0);
    const shown = this.#picture.getBoundingClientRect();
    this.#inView ??=
      shown.right > 0 && shown.bottom > 0 && shown.left < innerWidth && shown.top < innerHeight;
    const isLarger = shown.width > stage.view.width + 1 || shown.height > stage.view.height + 1;
    const scale = isLarger ? this.space.scale(stage.view) : 1;
    this.#enlargement = Math.max(1, Math.ceil(scale * ENLARGEMENT_STEPS - 0.05) / ENLARGEMENT_STEPS || 1);
    this.#transforms.watch(this.#inView ? shown : undefined);
    this.pageChanged();
  }

  /** Brings the box's own CSS up to date. */
  restyle(padding = this.#padding): void {
    const rules = boxRules(this.#element, this.#runner.stage, (this.#padding = padding));
    const element = this.#element;
    // A move to another document drops the sheet, and only a sheet made there will do.
    const isAdopted = this.#sheet && element.shadowRoot?.adoptedStyleSheets.includes(this.#sheet);
    if (!isAdopted) adoptSheet(element, (this.#sheet = new (windowOf(element).CSSStyleSheet)()));
    if (!isAdopted || rules !== this.#rules) this.#sheet?.replaceSync((this.#rules = rules));
  }

  /** A viewer shows the picture outside the box, as a stream does, and keeps the stage playing while the box is out of view. */
  setViewer(viewer: object, isViewing: boolean | undefined): void {
    this.#viewers[isViewing ? 'add' : 'delete'](viewer);
    if (this.connected) this.pageChanged();
  }

  /** Follows the element's `position`. */
  reposition(): void {
    const { stage } = this.#runner;
    stage.view.position = this.#element.given.position
      ? (spare) => offsetOf(this.#picture, spare)
      : undefined;
    stage.invalidateView();
  }

  refresh(): void {
    if (this.connected) this.#runner.refresh();
  }

  paint(): void {
    this.#runner.paint();
  }

  print(): void {
    if (this.#runner.renderer) this.#runner.advance(0);
  }

  resized(): void {
    this.measure();
    if (this.#runner.stage.dirty && this.#runner.renderer) this.refresh();
  }

  crossed(inView: boolean): void {
    this.#inView = inView;
    this.measure();
  }

  neared(): void {
    if (this.near) return;
    this.near = true;
    this.#onNear();
  }

  pageChanged(): void {
    const [element, { stage }] = [this.#element, this.#runner];
    const background = parseColor(colorOf(element, 'background'));
    const reducedMotion = element.motion === 'auto' && prefersReducedMotion(element);
    if (reducedMotion !== stage.reducedMotion) stage.reducedMotion = reducedMotion;
    this.#runner.configure({
      visible: (this.inView || this.#viewers.size > 0) && !element.ownerDocument.hidden,
      runsUnseen: element.offscreen === 'run',
      pixelRatio: element.resolution ?? windowOf(element).devicePixelRatio * this.#enlargement,
      background: background && cssOf(background),
      forceCanvas: element.forceCanvas,
      maxFps: element.maxFps ?? Infinity,
    });
  }
}
