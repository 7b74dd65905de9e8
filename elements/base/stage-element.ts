import type { PropertyValues } from '@lit/reactive-element';
import { unknownName } from '../../src/shared/errors.js';
import { lazy } from '../../src/shared/lazy.js';
import type { Actor } from '../../src/stage/actor.js';
import type { Stats } from '../../src/stage/stats.js';
import type { Engine, Point, Rect } from '../../src/ports/index.js';
import { boxStyles } from '../host/box-styles.js';
import { INSPECT_ALL } from '../host/page-observers.js';
import type { SnapshotOptions } from '../host/snapshot.js';
import { StageHost } from '../host/stage-host.js';
import type { RecordOptions } from '../record/options.js';
import type { Changes } from './base-element.js';
import type { Info, Status } from './events.js';
import { Feature, withCode } from './feature.js';
import { goLive } from './go-live.js';
import type { Pending } from './pending.js';
import { StageAttributes } from './stage-attributes.js';
import { childrenOf } from './tree.js';
import { afterFlush, flushUpdates } from './updates.js';

const snapshots = lazy('snapshots', () => import('../host/snapshot.js'));
const recordings = lazy('recordings', () => import('../record/record.js'));
const overlays = new Feature<StageElement, StageHost>(
  lazy('the debug overlays', () => import('../host/debug-overlays.js')),
);
const inspection = new Feature<StageElement, StageHost>(lazy('inspect', () => import('../inspect/index.js')));
const streams = lazy('streams', () => import('../host/capture.js'));

/**
 * An element that can be a stage. Inside another stage, these members read and control that outer stage.
 *
 * @slot poster - Shown until the scene is ready, in place of the `poster` image.
 * @slot progress - Shown while files load, in place of the bar.
 * @slot error - Shown when a source fails, in place of its message.
 * @csspart canvas - The picture.
 * @csspart poster - The `poster` image.
 * @csspart progress - The track of the progress bar.
 * @csspart progress-bar - The part of it that grows.
 * @csspart error - The message of a failure.
 * @csspart debug - The `debug` overlays.
 * @fires spine-progress - More of a source's bytes have arrived.
 * @fires spine-load - A source is loaded and shown, or is shown anew by another Pixi, runtime or renderer.
 * @fires spine-camera-update - The camera moved or zoomed, or the box changed size.
 * @fires spine-warning - Something was ignored or approximated, and the element goes on.
 * @fires spine-error - Something failed. The message names the file, the cause and the remedy.
 */
export abstract class StageElement extends StageAttributes {
  static override styles = [boxStyles];
  static override properties = { engine: { attribute: false, noAccessor: true, hasChanged: () => true } };

  #ownHost: StageHost | undefined;
  #content: Element[] | undefined;
  #sortChildren: (() => void) | undefined;

  /** `empty`, `loading`, `ready` or `error`. CSS matches it as `:state(ready)` and so on. */
  abstract get status(): Status;

  /** How much of all that is in the stage has loaded, from 0 to 1. It counts from 0 again for each later batch of loads. */
  get progress(): number {
    flushUpdates();
    return this.host.loads.progress;
  }

  /** The Pixi major and the kind of renderer. */
  get info(): Info {
    flushUpdates();
    return this.host.info;
  }

  /** Counts of frames, nodes, draw calls and textures, with the scale and the size of the box. */
  get stats(): Stats {
    return this.#settled().runner.stats;
  }

  /** The visible world rectangle, plus the camera's padding. */
  get viewport(): Rect {
    const { view, camera } = this.#settled().stage;
    return view.viewport(camera.padding);
  }

  /** The world rectangle that is fitted to the box. Nothing while there is no content, or only a camera. */
  get measuredBounds(): Rect | undefined {
    const { stage } = this.#settled();
    if (stage.dirty && !stage.posing) stage.subject?.pose();
    return structuredClone(stage.framed);
  }

  /** The engine, which gives access to Pixi. Set it to run the stage on a game's own engine. */
  get engine(): Engine | undefined {
    return (this.outerHost ?? this.#ownHost)?.stage.engine ?? (this.given.engine as Engine | undefined);
  }
  set engine(engine: Engine | null | undefined) {
    if (engine && !engine.surface) {
      const message = `<${this.localName}> cannot draw with that engine. Use one from createPixi8Engine() or its like.`;
      this.warn({ code: 'bad-attribute', message });
      return;
    }
    this.given.engine = engine ?? undefined;
    this.requestUpdate('engine');
  }

  /** Pixi's own renderer, which the stages of one major share. A lone element has it only with a `pixi` attribute. */
  get renderer(): unknown {
    return this.host.runner.renderer?.native;
  }

  /** Steps the stage's time exactly that far and draws at once, whatever its `paused` and `speed`. */
  advance(seconds: number): void {
    if (!(seconds >= 0 && seconds < Infinity)) {
      throw new RangeError(`advance() takes a number of seconds, 0 or more, and was given ${seconds}.`);
    }
    this.#settled().runner.advance(seconds);
  }

  /** Calls back with the elapsed seconds before each step. Returns the callback's remover. */
  addTickCallback(callback: (seconds: number) => void): () => void {
    if (typeof callback !== 'function') throw new TypeError('addTickCallback() takes a function.');
    flushUpdates();
    return this.host.stage.addTickCallback(callback);
  }

  /** Centres a world point, and stops following. */
  lookAt(x: number, y: number): void {
    if (!Number.isFinite(x) || !Number.isFinite(y)) {
      throw new RangeError(`lookAt() takes two numbers, and was given ${x} and ${y}.`);
    }
    this.stopFollowing();
    this.host.stage.camera.lookAt(x, y);
  }

  /** Keeps a drawable element in the centre. */
  follow(element: { actor: Actor }): void {
    flushUpdates();
    if (!element?.actor) throw new TypeError('follow() takes a drawable element, such as a <spine-anim>.');
    this.host.stage.camera.follow(element.actor);
  }

  /** Leaves the camera where it is. */
  stopFollowing(): void {
    this.#settled().stage.camera.stopFollowing();
  }

  /** From CSS pixels, counted from the stage's top left, to the world. */
  screenToWorld(x: number, y: number): Point {
    return this.#settled().stage.view.screenToWorld(x, y);
  }

  /** From the world to CSS pixels, counted from the stage's top left. */
  worldToScreen(x: number, y: number): Point {
    return this.#settled().stage.view.worldToScreen(x, y);
  }

  /** From the world to the units of the `ui` layer. */
  worldToUi(x: number, y: number): Point {
    return this.#settled().stage.view.worldToUi(x, y);
  }

  /**
   * The present picture as an image file: a PNG the size of the box, unless the options say otherwise. With a `width`
   * or a `height` it is drawn anew at that many pixels. A string is the `type`.
   */
  async snapshot(options?: SnapshotOptions | string): Promise<Blob> {
    const [{ snapshot }] = await Promise.all([snapshots.load(), goLive(this)]);
    return snapshot(this.#settled(), options);
  }

  /** One seamless loop as a GIF, an APNG or a WebM. It is drawn frame by frame, and the page shows nothing of that. */
  async record(options?: RecordOptions): Promise<Blob> {
    return (await recordings.load()).record(this, options);
  }

  /** The box as live video, for a `<video>`, a `MediaRecorder` or a call. `fps` is as on `<canvas>`. */
  captureStream(fps?: number): MediaStream {
    const host = this.#settled();
    // A recorder takes its size from the stream before the first frame.
    const { width, height } = host.runner.canvas ?? { width: 1, height: 1 };
    const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext(
      '2d',
    ) as CanvasRenderingContext2D;
    const stream = pen.canvas.captureStream(fps);
    withCode(this, streams, ({ capture }) => capture(host, pen, stream));
    return stream;
  }

  /** @internal */
  waitFor(task: Promise<void> | undefined): void {
    this.host.extras.add(task);
  }

  /** What the work of the element's children counts for: the nearest group's `ready`, or the stage's. @internal */
  get childWork(): Pending {
    return this.host.work;
  }

  /** The host of the stage that the element is, or is in. @internal */
  get host(): StageHost {
    return this.outerHost ?? (this.#ownHost ??= new StageHost(this));
  }

  /** Numbers its drawable children in the page's order, once they have all arrived. @internal */
  childrenMoved(): void {
    this.#sortChildren ??= () => {
      let order = 0;
      for (const child of childrenOf(this)) if (child instanceof StageElement) child.setOrder?.(order++);
      (this.outerHost ?? this.#ownHost)?.drawablesChanged.emit();
    };
    afterFlush(this.#sortChildren);
  }

  protected setOrder?(order: number): void;

  /** The host of the stage around the element. `undefined` for a lone element. */
  protected get outerHost(): StageHost | undefined {
    return undefined;
  }

  protected relocate(): void {
    if (this.isLive && !this.outerHost) this.host.connect();
    else this.#ownHost?.disconnect();
  }

  protected apply(changes: Changes<this>): void {
    overlays.keep(this, this.debug.length && this.isLive ? this.host : undefined);
    if (!this.#ownHost) return;
    const inspects = this.inspect ?? this.ownerDocument.documentElement.hasAttribute(INSPECT_ALL);
    inspection.keep(this, inspects && this.#ownHost.box.connected ? this.#ownHost : undefined);
    if (this.outerHost) return;
    this.#ownHost.configure(changes);
    if (changes.has('layers', 'ySort')) {
      const { names } = this.#ownHost.stage.layers;
      const unknown = this.ySort.find((name) => !names.includes(name));
      if (unknown !== undefined) this.warn(unknownName('layer', unknown, names, 'The stage'));
    }
  }

  /** What the shadow root holds besides the picture. Called once. */
  protected createContent(): Element[] {
    return [document.createElement('slot')];
  }

  protected override update(changes: PropertyValues): void {
    super.update(changes);
    const content = (this.#content ??= this.createContent());
    const host = this.outerHost ? undefined : this.#ownHost;
    if (host) return host.render(content);
    if (content[0]?.parentNode === this.renderRoot) return;
    this.#ownHost?.parts.root.remove();
    this.renderRoot.append(...content);
  }

  /** The host, with every change so far applied: to attributes, to the box and to the camera. */
  #settled(): StageHost {
    flushUpdates();
    const { host } = this;
    if (!host.stage.stepping) host.box.measure();
    host.stage.updateView();
    return host;
  }
}
