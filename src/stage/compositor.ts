import type { Engine, Renderer, RenderView, SurfacePort } from '../ports/index.js';
import { askGpu } from '../shared/gpu-limit.js';
import { cached } from '../shared/memo.js';
import { packRows } from '../shared/pack-rows.js';
import type { CanvasSlot } from './canvas-slot.js';

/** From this many pixels, a pane is cheaper to redraw on the renderer's own canvas than to copy. */
const LARGE_PIXELS = 640 * 480;
const MAX_SHEET_SIDE = 4096;
/** A renderer outlives its last pane this long, so that a change of route makes no new context. */
const IDLE_MS = 10_000;
/** After a lost context, WebGL is asked for again at doubling intervals, within these. */
const WEBGL_RETRY_MS = { first: 250, longest: 4000 };

/** One stage's picture, as a compositor sees it. */
export interface Pane {
  /** The compositor sets its `x` and `y`. */
  readonly view: RenderView;
  readonly visible: boolean;
  /** Shows either the renderer's own canvas, or a copy of the area `view`. */
  readonly slot: CanvasSlot;
  /** The slot no longer shows the picture. */
  blanked(): void;
  drawn(renderer: Renderer, milliseconds: number): void;
  /** The renderer is gone, because its context was lost or because a better one can be had. */
  restart(isLost: boolean): void;
}

const area = ({ view }: Pane) => view.width * view.height;

const compositors = new WeakMap<object, Map<boolean, Compositor>>();

/**
 * Shares one renderer between the stages of one Pixi. A lone or large pane owns the renderer's canvas and
 * shows it directly. The others are drawn side by side on it, then copied to canvases of their own.
 */
export class Compositor {
  readonly #surface: SurfacePort;
  readonly #forceCanvas: boolean;
  readonly #panes = new Set<Pane>();
  readonly #due = new Set<Pane>();
  #renderer: Renderer | undefined;
  #starting: Promise<Renderer> | undefined;
  #owner: Pane | undefined;
  #planned = false;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;
  #hadWebGl = false;

  /** The engine must have a `surface`. */
  static for({ display, surface }: Engine, forceCanvas: boolean): Compositor {
    const byKind = cached(compositors, display.Container, () => new Map());
    return cached(byKind, forceCanvas, () => new Compositor(surface as SurfacePort, forceCanvas));
  }

  private constructor(surface: SurfacePort, forceCanvas: boolean) {
    this.#surface = surface;
    this.#forceCanvas = forceCanvas;
  }

  get renderer(): Renderer | undefined {
    return this.#renderer;
  }

  /** Makes the renderer, unless there is one. */
  start(): Promise<Renderer> {
    return (this.#starting ??= this.#createRenderer());
  }

  add(pane: Pane): void {
    clearTimeout(this.#idleTimer);
    this.#panes.add(pane);
    this.replan();
  }

  delete(pane: Pane): void {
    this.#panes.delete(pane);
    this.#due.delete(pane);
    if (pane === this.#owner) this.#setOwner(undefined);
    this.replan();
    if (!this.#panes.size) this.#idleTimer = setTimeout(() => this.#dropRenderer(), IDLE_MS);
  }

  /** A pane's size or visibility changed. */
  replan(): void {
    this.#planned = false;
  }

  /** Includes a pane in the next `draw`. */
  queue(pane: Pane): void {
    this.#due.add(pane);
  }

  draw(): void {
    const renderer = this.#renderer;
    if (!renderer || !this.#due.size) return;
    const startedMs = performance.now();
    if (!this.#planned) this.#plan(renderer);
    const due = [...this.#due];
    this.#due.clear();
    const copied = due.filter((pane) => pane !== this.#owner);
    this.#drawCopies(renderer, copied);
    // The copies were drawn over the owner's picture, so it is drawn whether it changed or not.
    if (this.#owner) this.#drawOwner(renderer, this.#owner);
    const milliseconds = performance.now() - startedMs;
    for (const pane of due) if (this.#panes.has(pane)) pane.drawn(renderer, milliseconds);
  }

  #drawCopies(renderer: Renderer, panes: readonly Pane[]): void {
    const views = panes.map(({ view }) => view);
    for (let start = 0, end; start < views.length; start = end) {
      end = packRows(views, renderer.canvas, start);
      renderer.render(views.slice(start, end));
      for (const pane of panes.slice(start, end)) pane.slot.copy(renderer.canvas, pane.view);
    }
  }

  #drawOwner(renderer: Renderer, { view }: Pane): void {
    view.x = view.y = 0;
    renderer.render([view]);
  }

  #plan(renderer: Renderer): void {
    this.#planned = true;
    const panes = [...this.#panes].filter(area);
    const largest = panes.reduce(
      (best, pane) => (best && area(best) >= area(pane) ? best : pane),
      this.#owner,
    );
    const holds = (outer: Pane) =>
      panes.every(({ view }) => view.width <= outer.view.width && view.height <= outer.view.height);
    const owns =
      largest?.slot.canBorrow && (panes.length === 1 || (area(largest) >= LARGE_PIXELS && holds(largest)));
    const owner = owns ? largest : undefined;
    // A pane that loses the canvas gets its copy in this same pass, or it would blink.
    if (this.#owner && this.#owner !== owner && area(this.#owner)) this.queue(this.#owner);
    this.#setOwner(owner);
    if (this.#owner) renderer.resize(this.#owner.view.width, this.#owner.view.height);
    else this.#fitSheet(renderer, panes);
  }

  /** Each copy costs the browser a snapshot of the whole sheet, so it is kept near the size in use. */
  #fitSheet(renderer: Renderer, panes: readonly Pane[]): void {
    const limit = Math.min(MAX_SHEET_SIDE, renderer.maxTextureSize);
    const shown = panes.filter((pane) => pane.visible);
    const side = Math.sqrt(shown.reduce((sum, pane) => sum + area(pane), 0));
    const views = shown.map(({ view }) => view);
    const placed = packRows(views, { width: Math.min(side * 1.25, limit), height: limit });
    let width = 1;
    let height = 1;
    const sizes = panes.map(({ view }) => ({ ...view, x: 0, y: 0 }));
    for (const rect of [...views.slice(0, placed), ...sizes]) {
      width = Math.max(width, rect.x + rect.width);
      height = Math.max(height, rect.y + rect.height);
    }
    const { canvas } = renderer;
    const fits = canvas.width >= width && canvas.height >= height;
    if (!fits || canvas.width * canvas.height > 2 * width * height) renderer.resize(width, height);
  }

  #setOwner(pane: Pane | undefined): void {
    if (pane === this.#owner) return;
    this.#owner?.slot.show(undefined);
    this.#owner?.blanked();
    this.#owner = pane;
    pane?.slot.show(this.#renderer?.canvas);
  }

  async #createRenderer(): Promise<Renderer> {
    try {
      const renderer = await this.#surface.createRenderer({ forceCanvas: this.#forceCanvas });
      renderer.canvas.addEventListener('webglcontextlost', this.#contextLost);
      if (renderer.kind === 'webgl') this.#hadWebGl = true;
      else if (this.#hadWebGl) this.#awaitWebGl(renderer, WEBGL_RETRY_MS.first);
      this.replan();
      return (this.#renderer = renderer);
    } catch (error) {
      this.#starting = undefined;
      throw error;
    }
  }

  #dropRenderer(): void {
    const renderer = this.#renderer;
    this.#setOwner(undefined);
    this.#renderer = this.#starting = undefined;
    this.#due.clear();
    renderer?.canvas.removeEventListener('webglcontextlost', this.#contextLost);
    renderer?.destroy();
  }

  // A browser may never restore a context, so we do not wait for it: each pane asks for a new renderer.
  readonly #contextLost = (): void => this.#restart(true);

  #restart(isLost: boolean): void {
    this.#dropRenderer();
    for (const pane of [...this.#panes]) pane.restart(isLost);
  }

  /** Polls, because no event reports that WebGL is available again. */
  #awaitWebGl(fallback: Renderer, waitMs: number): void {
    setTimeout(() => {
      if (fallback !== this.#renderer) return;
      if (askGpu()) this.#restart(false);
      else this.#awaitWebGl(fallback, Math.min(waitMs * 2, WEBGL_RETRY_MS.longest));
    }, waitMs);
  }
}
