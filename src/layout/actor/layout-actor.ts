import type { DisplayNode, Engine, Point, PointMap, Rect, Rig } from '../../ports/index.js';
import type { Problem } from '../../shared/errors.js';
import { lazy } from '../../shared/lazy.js';
import type { LoadedProject } from '../loading/load-project.js';
import { fileNameOf } from '../../loading/urls.js';
import { Signal } from '../../shared/signal.js';
import { Actor, type ContentHit } from '../../stage/actor.js';
import type { RigPart } from '../../stage/rig-parts.js';
import type { SoundSettings } from '../sounds/sound-settings.js';
import type { SpineLayoutCore } from '../spine-layout-core.js';
import { EMPTY_DECLARATION, type LayoutDeclaration } from './declaration.js';
import type { LayoutReconciler } from './layout-reconciler.js';
import type { LayoutFrame, LayoutListener, StagedLayout } from './staged-layout.js';

const layoutCode = lazy('layouts', () => import('./staged-layout.js'));

/** A layout on a stage. Its slots and bones have the paths `spineId/name`. */
export class LayoutActor extends Actor {
  override readonly hasRigs = true;
  layoutListener: LayoutListener = {};
  /** As `Rig.baked`, for every spine. */
  baked: boolean | undefined;
  /** After each step that may have changed the scene, and when the scene goes. */
  readonly changed = new Signal();

  #source: LoadedProject | undefined;
  #declaration = EMPTY_DECLARATION;
  #frame: LayoutFrame = 'declared';
  #soundSettings: Partial<SoundSettings> = {};

  /** Made once its code has loaded. */
  #staged: StagedLayout | undefined;
  /** The messages reported for the current source, so that a change of engine does not repeat them. */
  readonly #reported = new Set<string>();

  override get name(): string {
    return this.#source ? fileNameOf(this.#source.url) : 'The layout';
  }

  /** The core object. It lasts through reloads, but not through a change of engine or root. */
  get layout(): SpineLayoutCore | undefined {
    return this.#staged?.built?.layout;
  }

  get reconciler(): LayoutReconciler | undefined {
    return this.#staged?.built?.reconciler;
  }

  get source(): LoadedProject | undefined {
    return this.#source;
  }

  get declaration(): LayoutDeclaration {
    return this.#declaration;
  }
  set declaration(declaration: LayoutDeclaration) {
    const skipsOthers = declaration.skipAttaching.join() !== this.#declaration.skipAttaching.join();
    this.#declaration = declaration;
    if (!this.layout) return;
    if (skipsOthers) this.rebuild();
    else this.reconciler?.apply(declaration);
    this.#staged?.orient();
  }

  get frame(): LayoutFrame {
    return this.#frame;
  }
  set frame(value: LayoutFrame) {
    this.#frame = value;
    this.stage?.reframe();
  }

  /** Settings for the layout's sound. The source supplies the files' locations. */
  get soundSettings(): Partial<SoundSettings> {
    return this.#soundSettings;
  }
  set soundSettings(settings: Partial<SoundSettings>) {
    this.#soundSettings = settings;
    this.#staged?.updateSounds(settings);
  }

  /**
   * Sets the source and its declaration. A source with the same URL resumes the animations. If its skeletons are the
   * same too, the scene is not rebuilt.
   */
  show(source: LoadedProject | undefined, declaration = this.#declaration): void {
    const isSameUrl = source?.url === this.#source?.url;
    this.#source = source;
    this.#reported.clear();
    for (const { problem, level } of source?.problems ?? []) this.report(problem, level, true);
    if (source && this.layout && this.engine && !this.prepare(this.engine) && this.#staged?.extend(source)) {
      this.declaration = declaration;
      return;
    }
    this.#declaration = declaration;
    this.#staged?.changeSounds(isSameUrl);
    this.rebuild();
    if (!source) this.#staged?.discard();
  }

  /** Fetches the layout code, and from then on lets a gesture unlock sound, even while the files still load. */
  async preload(): Promise<void> {
    const { StagedLayout } = await layoutCode.load();
    if (this.stage) (this.#staged ??= new StagedLayout(this)).sounds.listen();
  }

  /** A bone's path, with the transforms above its spine up to date. Without an id, on the first spine that has the bone. */
  findBone(bone: string, spineId?: string): string {
    return this.layout?.driver.findBone(bone, spineId) ?? bone;
  }

  /** Passes a problem to the listeners. With `once`, skips one that was reported for this source. @internal */
  report(problem: Problem, level: 'warning' | 'error', once: boolean): void {
    if (once && this.#reported.has(problem.message)) return;
    if (once) this.#reported.add(problem.message);
    if (level === 'error' && !problem.code.startsWith('unknown-')) this.layoutListener.error?.(problem);
    else this.listener?.warning?.(problem);
  }

  override remove(): void {
    super.remove();
    this.#staged?.discard();
    this.#staged?.disposeSounds();
  }

  override repose(): void {
    this.layout?.driver.repose();
    if (this.#staged) this.#staged.wake();
    else this.invalidate();
  }

  override prepare(engine: Engine): Promise<unknown> | undefined {
    const source = this.#source;
    if (!source) return undefined;
    const waits = [
      layoutCode.module ? undefined : layoutCode.load(),
      engine.spine.prepare([...source.exports.values()]),
      ...source.features.map((feature) => (engine[feature] ? undefined : engine.load?.(feature))),
    ].filter((wait) => wait !== undefined);
    return waits.length ? Promise.all(waits) : undefined;
  }

  override bounds(): Rect | undefined {
    const [frame, driver] = [this.#frame, this.layout?.driver];
    if (!driver) return undefined;
    if (typeof frame === 'object') return frame;
    return (frame === 'declared' ? driver.root?.rig.info.declaredBounds : undefined) ?? driver.bounds();
  }

  override drawnBounds(map: PointMap): Rect | undefined {
    return this.layout?.driver.drawnBounds(map);
  }

  override boundingBoxes(map: PointMap, name?: string): Point[][] | undefined {
    return this.layout?.driver.boundingBoxes(map, name);
  }

  override isClippedAt({ rig, name }: RigPart, point: Point): boolean | undefined {
    return this.layout?.driver.isClippedAt(rig, name, point);
  }

  override hit(point: Point): ContentHit | undefined {
    return this.layout?.driver.hit(point);
  }

  override areaAt(point: Point): string | undefined {
    return this.layout?.driver.areaAt(point);
  }

  override rigs(): Iterable<readonly [string, Rig]> {
    return Array.from(this.layout?.driver.rigs() ?? [], ([id, rig]) => [`${id}/`, rig]);
  }

  override rigPart(path: string): RigPart | undefined {
    return this.layout?.driver.rigPart(path);
  }

  protected override build(engine: Engine): DisplayNode | undefined {
    const code = layoutCode.module;
    return code && (this.#staged ??= new code.StagedLayout(this)).build(engine);
  }

  protected override teardown(): void {
    this.#staged?.teardown();
    this.changed.emit();
  }

  protected override abandon(): void {
    this.#staged?.abandon();
  }

  protected override applyTint(color: number): void {
    this.layout?.driver.registry.setTint(color);
    this.repose();
  }

  protected override get moving(): boolean {
    return this.layout?.driver.stepper.moving ?? false;
  }

  protected override step(seconds: number, seen: boolean): void {
    this.#staged?.step(seconds, seen);
  }
}
