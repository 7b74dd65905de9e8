import { isSpineStageError, messageOf, type Problem } from '../../src/shared/errors.js';
import { lazy } from '../../src/shared/lazy.js';
import { Signal } from '../../src/shared/signal.js';
import { StageRunner } from '../../src/stage/stage-runner.js';
import { Stage } from '../../src/stage/stage.js';
import type { Engine } from '../../src/ports/index.js';
import { EVERYTHING, type Changes } from '../base/base-element.js';
import type { Info, Status } from '../base/events.js';
import { Feature } from '../base/feature.js';
import { goLive } from '../base/go-live.js';
import { Pending } from '../base/pending.js';
import { reportProblem } from '../base/report.js';
import type { StageAttributes } from '../base/stage-attributes.js';
import { windowOf } from '../base/styles.js';
import { descendantsOf } from '../base/tree.js';
import { afterFlush, flushUpdates, isFlushing } from '../base/updates.js';
import { BoxParts } from './box-parts.js';
import { EngineChoice } from './engine-choice.js';
import { watchUnimportedTags } from './unimported-tags.js';
import { PageBox } from './page-box.js';
import { Pointers } from './pointers.js';
import { present } from './present.js';
import { LoadTracker } from './load-tracker.js';

const overflow = new Feature(lazy('overflow', () => import('./overflow.js')));

/** The working parts of an element that is a stage: the core's stage and runner, and their ties to the page. */
export class StageHost {
  readonly element: StageAttributes;
  readonly parts = new BoxParts();
  readonly picture = this.parts.picture;
  readonly stage = new Stage();
  readonly runner = new StageRunner(this.stage, this.picture);
  readonly box: PageBox;
  readonly loads = new LoadTracker(() => this.#loadsChanged());
  /** All that the stage's `ready` waits for. */
  readonly work = new Pending(() => this.engines.changing);
  /** Code that the stage itself needs for its first frame. */
  readonly extras = new Pending();
  readonly pointers = new Pointers(this);
  /** Drawable elements have come, gone or changed places. */
  readonly drawablesChanged = new Signal();
  readonly engines = new EngineChoice(this.stage, {
    warn: (message) => this.element.warn({ code: 'engine', message }),
    // The renderer starts while the files are still on their way. A failure is the runner's to report.
    changed: () => void this.runner.prepare().catch(() => undefined),
    neededPixi: (feature) => {
      const message = `Only Pixi has ${feature}, so this stage is drawn by Pixi 8, despite pixi="none".`;
      if (this.element.pixi === 'none') this.element.warn({ code: 'engine', message });
    },
  });
  /** Why the stage has no engine, or not the one that it was told to have. */
  problem: Problem | undefined;

  #tagWatch: MutationObserver | undefined;

  constructor(element: StageAttributes) {
    this.element = element;
    this.box = new PageBox(element, this.picture, this.runner, () => this.#updateSources());
    this.extras.reportTo(this.work);
    this.stage.beforeStep = flushUpdates;
    this.stage.onReframe = () => this.stage.subject && element.requestUpdate();
    this.stage.errors.add((problem) => reportProblem(element, problem));
    this.runner.restarted.add(() => this.#redraw());
    this.stage.cameraMoved.add((update) => element.emit('spine-camera-update', update));
    this.disconnect();
  }

  get info(): Info {
    const [pixi, renderer] = [this.stage.engine?.pixi, this.runner.renderer?.kind];
    return { ...(pixi && { pixi }), ...(renderer && { renderer }) };
  }

  /** The status of everything in the stage. */
  get status(): Status {
    return this.problem && !this.loads.shown.size ? 'error' : this.loads.status;
  }

  connect(): void {
    if (this.box.window === windowOf(this.element)) return;
    // In another window the stage needs another clock and canvas.
    if (this.box.window) this.runner.release();
    this.leavePage();
    this.#tagWatch = watchUnimportedTags(this.element);
    this.box.connect();
    this.pointers.connect();
    this.element.addEventListener('slotchange', this.#relinkAll);
    this.configure(EVERYTHING);
    if (this.element.getRootNode() !== this.element.ownerDocument && this.element.isConnected)
      this.#relinkAll();
  }

  disconnect(): void {
    this.leavePage();
    this.element.removeEventListener('slotchange', this.#relinkAll);
    this.engines.release();
    this.runner.release();
  }

  /** Stops watching the page, and keeps the scene. */
  leavePage(): void {
    this.box.disconnect();
    this.pointers.disconnect();
    this.#tagWatch?.disconnect();
    overflow.keep(this.element, undefined);
  }

  configure(changes: Changes<StageAttributes & { engine: unknown }>): void {
    const { element, stage } = this;
    const { pixi, pin, referenceSize: size, background } = element;
    if (changes.has('fit')) stage.fit = element.fit;
    if (changes.has('position')) this.box.reposition();
    if (changes.has('referenceSize')) stage.referenceSize = size && { width: size[0], height: size[1] };
    if (changes.has('layers')) stage.layers.names = element.layers;
    if (changes.has('ySort')) stage.layers.ySorted = element.ySort;
    if (changes.has('paused', 'speed')) stage.timeScale = element.paused ? 0 : element.speed;
    if (!this.box.connected) return;

    this.box.pageChanged();
    overflow.keep(element, element.overflow === 'visible' ? this : undefined);
    if (changes.has('loading', 'deferHydration', 'crossOrigin', 'resolveUrl')) this.#updateSources();
    if (changes.has('forceCanvas')) this.#redraw();

    const engine = element.given.engine as Engine | undefined;
    if (changes.has('pixi', 'pin', 'engine'))
      this.engines.request({ pixi: pixi === 'auto' ? element.usualPixi : pixi, pin, engine });
    const isAskedFor =
      engine ?? (element.loading === 'eager' && (pixi !== 'auto' || background !== undefined));
    if (changes.has('pixi', 'pin', 'engine', 'background') && (isAskedFor || stage.engine))
      void this.#start();
  }

  /** Resolves once everything in the stage has loaded or failed, and the stage is drawn. */
  async ready(): Promise<void> {
    if (!this.element.isLive) await goLive(this.element);
    await this.finish(this.work);
    // A stage that holds only failures has no use for a Pixi.
    if (this.box.connected && (this.stage.engine || !this.loads.failed.size)) await this.#start();
    await this.finish(this.work);
  }

  /** Waits for the work of the stage or of a group in it, and starts the lazy loads among that work. */
  finish(work: Pending): Promise<void> {
    const idle = work.idle();
    this.#updateSources();
    return idle;
  }

  /** Resolves once the scene as it is now has been drawn, if it is in view. */
  async present(): Promise<void> {
    await this.runner.prepare();
    if (this.extras.busy) await this.extras.idle();
    await present(this.box);
  }

  /** Brings the box up to date, with `content` over the picture. */
  render(content: Element[]): void {
    this.box.restyle();
    this.parts.render(this.element, content, this.loads, this.problem);
  }

  #redraw(): void {
    for (const load of this.loads.shown) load.redraw();
  }

  #updateSources(): void {
    for (const load of [...this.loads.loading.keys(), ...this.loads.failed.keys()]) load.update();
  }

  async #start(): Promise<void> {
    let problem: Problem | undefined;
    try {
      await this.engines.ensure();
      await this.present();
    } catch (error) {
      problem = isSpineStageError(error) ? error : { code: 'context-lost', message: messageOf(error) };
    }
    if (problem?.message === this.problem?.message) return;
    this.problem = problem;
    this.element.requestUpdate();
    // A source that was waiting for the engine reports the failure as its own.
    const isReported = this.loads.loading.size > 0 || this.loads.failed.size > 0;
    if (isSpineStageError(problem) && !isReported) reportProblem(this.element, problem);
  }

  /** Children arrive many at once, in one flush or in one run of microtasks. The box is rendered once, after them all. */
  #loadsChanged(): void {
    const { loading, shown } = this.loads;
    if (isFlushing() && !this.element.isUpdatePending) afterFlush(this.#renderBox);
    else if (loading.size && shown.size > 1) queueMicrotask(this.#renderBox);
    else this.#renderBox();
  }

  readonly #renderBox = (): void => this.element.requestUpdate();

  /** Called when the elements assigned to a wrapper's slot inside the stage change. */
  readonly #relinkAll = (): void => {
    for (const element of descendantsOf(this.element)) element.relink();
  };
}
