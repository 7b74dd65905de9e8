import type { Engine, Point, Rect, Renderer, Size } from '../ports/index.js';
import { clauseOf } from '../shared/errors.js';
import { Signal } from '../shared/signal.js';
import { allowedPixelRatio } from './canvas-size.js';
import { CanvasSlot } from './canvas-slot.js';
import { Clock, type ClockClient } from './clock.js';
import { Compositor, type Pane } from './compositor.js';
import { Picture } from './picture.js';
import type { Stage } from './stage.js';
import { countNodes, LONG_FRAME_MS, type Stats } from './stats.js';

/** Frames never arrive exactly on time: a frame this early still counts as due. */
const FRAME_SLACK_SECONDS = 0.002;
/** Less than one frame of a 60 Hz display, so that a stall is not made up for. */
const MAX_SPARE_SECONDS = 0.014;

export interface RunnerOptions {
  /** Whether anyone can see the stage. An unseen stage is drawn only on request. */
  visible: boolean;
  /** Whether time goes on while the stage is unseen. */
  runsUnseen: boolean;
  /** Device pixels to a CSS pixel. */
  pixelRatio: number;
  /** A CSS colour. */
  background: string | undefined;
  forceCanvas: boolean;
  maxFps: number;
}

/** A runner's tie to one engine's renderer. It is replaced when the engine or the kind of renderer changes. */
interface Output extends Pane {
  readonly engine: Engine;
  readonly forceCanvas: boolean;
  readonly compositor: Compositor;
  readonly view: Picture;
}

/** Puts a stage on the page's clock, and its picture in a canvas inside `holder`. */
export class StageRunner implements ClockClient {
  readonly stage: Stage;
  /** Its renderer is being replaced, perhaps by one of the other kind. */
  readonly restarted = new Signal();
  /** After each draw, while the canvas can still be read, with the milliseconds that the draw took. */
  readonly drawn = new Signal<number>();
  /** The part of the screen that the canvas covers, where that is not the box. */
  area: Rect | undefined;

  readonly #options: RunnerOptions = {
    visible: true,
    runsUnseen: false,
    pixelRatio: 1,
    background: undefined,
    forceCanvas: false,
    maxFps: Infinity,
  };
  readonly #holder: ParentNode;
  readonly #slot: CanvasSlot;
  #output: Output | undefined;
  /** The clock that the runner is awake on. */
  #clock: Clock | undefined;
  #changedInStep = false;
  #owedSeconds = 0;
  /** The time carried over between frames, so that `maxFps` holds at any refresh rate. */
  #spareSeconds = 0;
  #stepMs = 0;
  readonly #counts = { frames: 0, longFrames: 0, drawCalls: 0 };

  constructor(stage: Stage, holder: ParentNode) {
    this.stage = stage;
    this.#holder = holder;
    this.#slot = new CanvasSlot(holder);
    stage.onInvalidate = () => this.#wake();
    this.#wake();
  }

  get canvas(): HTMLCanvasElement | undefined {
    return this.#slot.canvas;
  }

  get renderer(): Renderer | undefined {
    return this.#output?.compositor.renderer;
  }

  get pixelRatio(): number {
    return this.#options.pixelRatio;
  }

  get stats(): Stats {
    const { node, engine, view } = this.stage;
    const { scale, width, height } = view;
    const textures = this.renderer?.textures ?? 0;
    return { ...this.#counts, ...countNodes(node, engine?.display), textures, scale, width, height };
  }

  configure(options: Partial<RunnerOptions>): void {
    const names = Object.keys(options) as (keyof RunnerOptions)[];
    if (names.every((name) => options[name] === this.#options[name])) return;
    Object.assign(this.#options, options);
    this.#output?.compositor.replan();
    this.stage.invalidate();
  }

  /** Resolves once the stage's present engine has a renderer. */
  async prepare(): Promise<void> {
    await this.#connect()?.compositor.start();
  }

  /** Steps the stage exactly that far, and draws at once, seen or not. */
  advance(seconds: number): void {
    this.#step(seconds, true);
    // Called from a listener in mid-step, the frame under way will draw it.
    if (!this.stage.stepping) this.draw();
  }

  /** Draws the stage as it stands, seen or not. */
  draw(pixelRatio?: number): void {
    this.#queue(pixelRatio);
    this.paint();
  }

  /** Shows pending changes in the next `paint`, which runners that share a renderer can do together. */
  refresh(): void {
    const { visible } = this.#options;
    this.#step(0, visible);
    if (visible && this.stage.dirty && !this.stage.stepping) this.#queue();
  }

  /** Lets go of the renderer and the clock, until the stage next changes. */
  release(): void {
    this.#disconnect();
    this.#slot.show(undefined);
    this.sleep();
  }

  /** Leaves the clock, until the stage next changes. */
  sleep(): void {
    this.#clock?.sleep(this);
    this.#clock = undefined;
  }

  /** @internal */
  tick(seconds: number): boolean {
    const { stage } = this;
    const { visible, runsUnseen, maxFps } = this.#options;
    const output = this.#connect();
    // Time waits for the renderer, so that nobody misses the start.
    const waits = output !== undefined && !output.compositor.renderer;
    if (waits || !(visible || runsUnseen)) return this.#staysAwake(false);

    const elapsed = (this.#owedSeconds += seconds);
    const spare = this.#spareSeconds + elapsed - 1 / maxFps;
    if (stage.moving && spare < -FRAME_SLACK_SECONDS) return true;
    this.#spareSeconds = stage.moving ? Math.min(spare, MAX_SPARE_SECONDS, 1 / maxFps) : 0;
    this.#owedSeconds = 0;
    this.#changedInStep = false;
    this.#step(elapsed * stage.timeScale, visible);
    if (visible && stage.dirty) this.#queue();
    // A listener may have changed what had already been stepped, so only a quiet frame is the last.
    return this.#staysAwake(stage.moving || this.#changedInStep);
  }

  /** @internal */
  paint(): void {
    this.#output?.compositor.draw();
  }

  #step(seconds: number, seen: boolean): void {
    const startedMs = performance.now();
    this.stage.advance(seconds, seen);
    this.#stepMs = performance.now() - startedMs;
  }

  #queue(pixelRatio = this.#options.pixelRatio): void {
    const { stage } = this;
    const { x = 0, y = 0, width, height }: Partial<Point> & Size = this.area ?? stage.view;
    const output = this.#connect();
    if (!output?.compositor.renderer) return;
    const { view, compositor } = output;
    const { background } = this.#options;
    const ratio = allowedPixelRatio({ width, height }, pixelRatio, output.compositor.renderer.maxTextureSize);
    view.show(stage.node);
    view.setBackground(background);
    if (view.resize(width, height, ratio)) compositor.replan();
    // A lone element that has shown nothing yet has nothing to draw or to clear.
    const isUnused = !this.canvas && !background && stage.subject && !stage.subject.node;
    if (isUnused || !(width > 0 && height > 0)) return;
    view.place({ x, y }, stage.view);
    stage.dirty = false;
    compositor.queue(output);
  }

  #wake(): void {
    this.#changedInStep = true;
    if (this.#clock || !(this.#options.visible || this.#options.runsUnseen)) return;
    (this.#clock = Clock.of(this.#holder.ownerDocument?.defaultView ?? window)).wake(this);
  }

  #staysAwake(stays: boolean): boolean {
    if (!stays) this.#clock = undefined;
    return stays;
  }

  #connect(): Output | undefined {
    const { engine } = this.stage;
    const { forceCanvas } = this.#options;
    const output = this.#output;
    if (engine === output?.engine && (!output || output.forceCanvas === forceCanvas)) return output;
    this.#disconnect();
    if (!engine?.surface) return undefined;
    this.#output = this.#createOutput(engine);
    this.#output.compositor.add(this.#output);
    this.#startRenderer();
    return this.#output;
  }

  #disconnect(): void {
    this.#output?.compositor.delete(this.#output);
    this.#output?.view.destroy();
    this.#output = undefined;
  }

  #startRenderer(): void {
    this.#output?.compositor.start().then(
      () => this.stage.invalidate(),
      (error) => {
        const message = `No renderer could be started (${clauseOf(error)}). Try force-canvas.`;
        this.stage.errors.emit({ code: 'context-lost', message });
      },
    );
  }

  #createOutput(engine: Engine): Output {
    const options = this.#options;
    const counts = this.#counts;
    return {
      engine,
      forceCanvas: options.forceCanvas,
      compositor: Compositor.for(engine, options.forceCanvas),
      view: new Picture(engine.display),
      slot: this.#slot,
      get visible() {
        return options.visible;
      },
      blanked: () => this.stage.invalidate(),
      drawn: (renderer, milliseconds) => {
        counts.frames++;
        counts.drawCalls = renderer.drawCalls;
        if (this.#stepMs + milliseconds >= LONG_FRAME_MS) counts.longFrames++;
        this.drawn.emit(milliseconds);
      },
      restart: (isLost) => {
        this.#startRenderer();
        this.restarted.emit();
        if (!isLost) return;
        const message = 'The browser took the WebGL context away. The stage goes on with a new one.';
        this.stage.errors.emit({ code: 'context-lost', message });
      },
    };
  }
}
