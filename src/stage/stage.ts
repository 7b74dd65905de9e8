import type { DisplayNode, Engine, Point, Rect, Size } from '../ports/index.js';
import { clauseOf, type Problem } from '../shared/errors.js';
import { Signal } from '../shared/signal.js';
import type { Actor, ActorStage } from './actor.js';
import { Camera } from './camera.js';
import { hitTest, type Hit } from './hit-test.js';
import { Layers } from './layers.js';
import { frameAround, fromScreen, toLayer } from './spaces.js';
import { View, type Fit } from './view.js';

export interface CameraUpdate extends Point {
  zoom: number;
  viewport: Rect;
}

/** A listener that answers every step by asking for another would never let `advance` return. */
const MAX_CHAINED_STEPS = 16;

const scratch: Point = { x: 0, y: 0 };

function* descendants(actor: Actor): Generator<Actor> {
  for (const child of actor.children) {
    yield child;
    yield* descendants(child);
  }
}

/** A scene of actors in layers, with its own time. A `StageRunner` puts it on a page and on the clock. */
export class Stage implements ActorStage {
  readonly view = new View();
  readonly layers = new Layers(this.view);
  readonly camera = new Camera(() => this.invalidateView());
  readonly cameraMoved = new Signal<CameraUpdate>();
  /** Errors that belong to no one actor. */
  readonly errors = new Signal<Problem>();
  /** Called with the elapsed seconds before each step of time. */
  readonly ticks = new Signal<number>((error) =>
    this.errors.emit({ code: 'callback', message: `A tick callback threw: ${clauseOf(error)}.` }),
  );
  /** After each step, with everything posed and the view up to date. */
  readonly stepped = new Signal();

  /** Runs between the tick callbacks and the actors: the moment to hand over changes that were batched. */
  beforeStep: (() => void) | undefined;
  /** Called on every `invalidate`. */
  onInvalidate: (() => void) | undefined;
  /** Called when `framed` may have changed. */
  onReframe: (() => void) | undefined;
  /** A lone element's actor. The frame is measured in the actor's own units, so its placement moves it within the frame. */
  subject: Actor | undefined;
  /** Whether the stage is drawn beyond its box too, so that nothing is cut. */
  overflows = false;
  /** Comes with the code for slots. Until then, a child that names a slot is not drawn. */
  createSlotLists: ActorStage['createSlotLists'];
  /** Comes with the code for scenes. Until then, no mask or look shows. */
  showEffects: ActorStage['showEffects'];
  /** Whether the picture differs from the one last drawn. */
  dirty = true;
  /** Goes up with every step and every change of view. */
  revision = 0;

  #engine: Engine | undefined;
  #timeScale = 1;
  #reducedMotion = false;
  #moving = false;
  #stepping = false;
  #posing = false;
  #owedSeconds = 0;
  #fit: Fit = 'contain';
  #referenceSize: Size | undefined;
  #content: Rect | undefined;
  #easedFrame: Rect | undefined;
  #measured = false;
  #isViewCurrent = false;
  /** What `cameraMoved` last emitted, as JSON. */
  #lastUpdate = '';

  constructor(engine?: Engine) {
    this.engine = engine;
  }

  /** Changing it rebuilds every actor in the state it was in. `undefined` frees their nodes. */
  get engine(): Engine | undefined {
    return this.#engine;
  }
  set engine(engine: Engine | undefined) {
    this.#engine = engine;
    this.layers.scene.mount(this, engine);
    this.invalidate();
  }

  /** Everything that is drawn, in CSS pixels from the top left. */
  get node(): DisplayNode | undefined {
    return this.layers.scene.node;
  }

  /** Stage seconds for each real one: 0 is paused. `advance` ignores it. */
  get timeScale(): number {
    return this.#timeScale;
  }
  set timeScale(value: number) {
    this.#timeScale = value;
    this.invalidate();
  }

  /** Asks actors to hold their loops still, and to take one-shots straight to their end. */
  get reducedMotion(): boolean {
    return this.#reducedMotion;
  }
  set reducedMotion(value: boolean) {
    this.#reducedMotion = value;
    for (const actor of this.actors()) actor.repose();
  }

  /** Whether another step would change anything. */
  get moving(): boolean {
    return this.#timeScale !== 0 && (this.#moving || this.ticks.size > 0);
  }

  get stepping(): boolean {
    return this.#stepping;
  }

  /** Whether a step is updating the actors right now, as opposed to running its callbacks. */
  get posing(): boolean {
    return this.#posing;
  }

  get fit(): Fit {
    return this.#fit;
  }
  set fit(value: Fit) {
    this.#fit = value;
    this.invalidateView();
  }

  /** The world rectangle that is fitted to the box, centred on the camera. */
  get referenceSize(): Size | undefined {
    return this.#referenceSize;
  }
  set referenceSize(value: Size | undefined) {
    this.#referenceSize = value;
    this.invalidateView();
  }

  /** The rectangle that is fitted to the box, in the units of the world or of the `subject`. */
  get framed(): Rect | undefined {
    const [size, { x, y, active }] = [this.#referenceSize, this.camera];
    if (size) return { x: x - size.width / 2, y: y - size.height / 2, ...size };
    return active ? undefined : (this.#easedFrame ?? this.#measure());
  }

  /** The steady box around the content, if that is what is framed. */
  get contentBounds(): Rect | undefined {
    return this.#framesContent ? this.#measure() : undefined;
  }

  /** What the `subject` has framed for now, in place of `contentBounds`. */
  get easedFrame(): Rect | undefined {
    return this.#easedFrame;
  }
  set easedFrame(frame: Rect | undefined) {
    if (frame !== this.#easedFrame) this.invalidateView();
    this.#easedFrame = frame;
  }

  /** The box, in CSS pixels. */
  resize(width: number, height: number): void {
    if (width === this.view.width && height === this.view.height) return;
    this.view.width = width;
    this.view.height = height;
    this.invalidateView();
  }

  /** Measures the content again. Between calls the frame stays fixed, so that moving content is seen to move. */
  reframe(): void {
    this.#measured = false;
    if (this.#framesContent) this.invalidateView();
    this.onReframe?.();
  }

  /** Something that `view` depends on has changed. */
  invalidateView(): void {
    this.#isViewCurrent = false;
    this.revision++;
    this.invalidate();
  }

  /** Brings `view` up to date. */
  updateView(announces = true): void {
    this.#followTarget();
    if (this.#isViewCurrent) return;
    this.#isViewCurrent = true;
    const { camera, view } = this;
    const content = this.#framesContent ? this.framed : undefined;
    view.rescale(camera.zoom, this.#referenceSize ?? content, this.#fit);
    const { x, y } = content ? this.#centreOf(content) : (camera.motion?.centre(view) ?? camera);
    view.aim({ x, y });
    this.layers.aim();
    if (!announces || !camera.active || !this.cameraMoved.size) return;
    // At its limits, or with smoothing, the camera may not move for a new goal.
    const update = { x, y, zoom: camera.zoom, viewport: view.viewport(camera.padding) };
    const before = this.#lastUpdate;
    if ((this.#lastUpdate = JSON.stringify(update)) !== before) this.cameraMoved.emit(update);
  }

  /** Puts an actor in its layer. `actor.remove()` takes it out. */
  add(actor: Actor): void {
    this.layers.add(actor);
  }

  /** Every actor, nested ones too. */
  *actors(): Generator<Actor> {
    for (const layer of this.layers.scene.children) yield* descendants(layer);
  }

  /** Fetches what the actors need of an engine, so that changing to it leaves no blank frame. */
  async prepare(engine: Engine): Promise<void> {
    await Promise.allSettled([...this.actors()].map(async (actor) => actor.prepare?.(engine)));
  }

  /** Returns the callback's remover. */
  addTickCallback(callback: (seconds: number) => void): () => void {
    this.invalidate();
    return this.ticks.add(callback);
  }

  invalidate(): void {
    this.dirty = true;
    this.onInvalidate?.();
  }

  /** Steps time exactly that far. An unseen step fires the same events, but may leave posing for later. */
  advance(seconds: number, seen = true): void {
    this.#owedSeconds += seconds;
    // A call from a listener is stepped after the step under way.
    if (this.#stepping) return;
    this.#stepping = true;
    try {
      let steps = 0;
      do this.#step(seen);
      while (this.#owedSeconds > 0 && ++steps < MAX_CHAINED_STEPS);
    } finally {
      this.#owedSeconds = 0;
      this.#stepping = this.#posing = false;
    }
  }

  /** The topmost actor drawn at a point on screen. */
  hitTest(point: Point): Hit | undefined {
    return hitTest(this.layers.scene, point);
  }

  /** The name of the bounding-box attachment at a point on screen: of the actor drawn there, or else the topmost. */
  areaAt(point: Point, drawn: Hit | undefined): string | undefined {
    const actor = (drawn ?? hitTest(this.layers.scene, point, { byAreas: true }))?.actor;
    return actor?.areaAt?.(fromScreen(actor, point));
  }

  #step(seen: boolean): void {
    if (this.#owedSeconds > 0) this.ticks.emit(this.#owedSeconds);
    // Time that a tick callback asks for joins this step, so that the callback does not run again for that time.
    const seconds = this.#owedSeconds;
    this.#owedSeconds = 0;
    this.beforeStep?.();
    // Before, so that actors know whether they are in view; after, in case the camera follows a bone.
    this.updateView();
    this.#posing = true;
    this.#moving = this.layers.scene.update(seconds, seen);
    this.#posing = false;
    this.revision++;
    this.#followTarget();
    if (this.camera.active && this.camera.motion?.step(seconds, this.view)) this.#moving = true;
    this.updateView();
    this.stepped.emit();
  }

  get #framesContent(): boolean {
    return !this.#referenceSize && !this.camera.active;
  }

  #measure(): Rect | undefined {
    if (!this.#measured) this.#content = frameAround(this.subject ? [this.subject] : this.layers.world);
    this.#measured = true;
    return this.#content;
  }

  /** A subject turns and scales about the centre of its frame, as a CSS transform would have it. */
  #centreOf({ x, y, width, height }: Rect): Point {
    const centre = { x: x + width / 2, y: y + height / 2 };
    const { subject } = this;
    subject?.placement.toParent(centre);
    return subject ? { x: centre.x - subject.x, y: centre.y - subject.y } : centre;
  }

  #followTarget(): void {
    const { target } = this.camera;
    if (target?.stage !== this) return;
    scratch.x = scratch.y = 0;
    const { x, y } = toLayer(target, scratch);
    this.camera.lookAt(x, y);
  }
}
