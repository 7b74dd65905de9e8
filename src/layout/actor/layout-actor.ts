import type { DisplayNode, Engine, Point, PointMap, Rect, Rig } from '../../ports/index.js';
import type { Problem } from '../../shared/errors.js';
import { lazy } from '../../shared/lazy.js';
import type { LoadedProject } from '../loading/load-project.js';
import { fileNameOf } from '../../loading/urls.js';
import { Signal } from '../../shared/signal.js';
import { Actor, type ContentHit } from '../../stage/actor.js';
import { resetPlacement } from '../../stage/placement.js';
import type { RigPart } from '../../stage/rig-parts.js';
import { isInView } from '../../stage/spaces.js';
import type { LayoutDelegate } from '../delegate.js';
import type { Sounds } from '../sounds/sounds.js';
import type { SoundSettings } from '../sounds/sound-settings.js';
import type { SpineLayoutCore } from '../spine-layout-core.js';
import type { SavedLayout, DeclaredLayout, DeclaredLayoutOptions } from './declared-layout.js';
import { EMPTY_DECLARATION, type LayoutDeclaration } from './declaration.js';

/** What a stage frames: the size that the root's export declares, what is drawn, or a rectangle. */
export type LayoutFrame = 'declared' | 'current' | Rect;

export interface LayoutListener extends Omit<LayoutDelegate, 'wake' | 'sees'> {
  /** One part of the project is broken, and the rest still plays. */
  error?(problem: Problem): void;
}

const layoutCode = lazy('layouts', () => import('./declared-layout.js'));

/** Where a project's sounds are looked for. */
export const soundPlacesOf = (project: LoadedProject | undefined): Partial<SoundSettings> => ({
  assetBase: project?.base ?? '',
  likelyFolders: project?.manifest ? [] : ['sounds/', '../sounds/'],
});

/** Whether a project has every skeleton object of an earlier one. */
function keepsSkeletons(project: LoadedProject | undefined, earlier: LoadedProject | undefined): boolean {
  if (!project || project.url !== earlier?.url || project.root !== earlier.root) return false;
  return [...earlier.exports].every(([id, loaded]) => project.exports.get(id) === loaded);
}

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

  #sounds: Sounds | undefined;
  #declared: DeclaredLayout | undefined;
  #saved: (SavedLayout & { from: LoadedProject }) | undefined;
  /** The project of the current scene. `undefined` while no scene is built. */
  #built: LoadedProject | undefined;
  #rigs = new Map<string, Rig>();
  /** The messages reported for the current source, so that a change of engine does not repeat them. */
  readonly #reported = new Set<string>();
  #posed = false;
  #stepping = false;

  override get name(): string {
    return this.#source ? fileNameOf(this.#source.url) : 'The layout';
  }

  /** The core object. It lasts through reloads, but not through a change of engine or root. */
  get layout(): SpineLayoutCore | undefined {
    return this.#built && this.#declared?.layout;
  }

  get reconciler(): DeclaredLayout['reconciler'] {
    return this.#declared?.reconciler;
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
    if (!this.#built) return;
    if (skipsOthers) this.rebuild();
    else this.reconciler?.apply(declaration);
    this.#orient();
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
    this.#sounds?.updateSettings(settings);
  }

  /**
   * Sets the source and its declaration. A source with the same URL resumes the animations. If its skeletons are the
   * same too, the scene is not rebuilt.
   */
  show(source: LoadedProject | undefined, declaration = this.#declaration): void {
    const isSameUrl = source?.url === this.#source?.url;
    this.#source = source;
    const keepsScene = keepsSkeletons(source, this.#built) && this.engine && !this.prepare(this.engine);
    this.#reported.clear();
    for (const { problem, level } of source?.problems ?? []) this.#reportOnce(problem, level);
    if (source && keepsScene) {
      this.#built = source;
      this.#declared?.extend(source);
      this.declaration = declaration;
      return;
    }
    this.#declaration = declaration;
    if (isSameUrl) this.#sounds?.forgetFiles(true);
    else this.#sounds?.reset();
    if (source) this.#sounds?.init(source.manifest, this.#allSoundSettings);
    this.rebuild();
    if (source) return;
    this.#discardSaved();
    this.#dropLayout();
  }

  /** Fetches the layout code, and from then on lets a gesture unlock sound, even while the files still load. */
  async preload(): Promise<void> {
    const code = await layoutCode.load();
    if (this.stage) this.#openSounds(code).listen();
  }

  /** A bone's path, with the transforms above its spine up to date. Without an id, on the first spine that has the bone. */
  findBone(bone: string, spineId?: string): string {
    const owner = spineId ?? [...this.#liveRigs()].find(([, rig]) => rig.bone(bone))?.[0];
    const path = owner === undefined ? bone : `${owner}/${bone}`;
    const view = this.rigPart(path)?.rig.view;
    if (view) this.layout?.driver.registry.poseAncestors(view);
    return path;
  }

  override remove(): void {
    super.remove();
    this.#discardSaved();
    this.#dropLayout();
    this.#sounds?.dispose();
    this.#sounds = undefined;
  }

  override repose(): void {
    this.layout?.driver.repose();
    this.#wake();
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
    return (frame === 'declared' ? driver.declaredBounds() : undefined) ?? driver.bounds();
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
    const driver = this.layout?.driver;
    const [art, button] = [driver?.slotAt(point), driver?.buttonAt(point)];
    if (!art && !button) return undefined;
    return { slot: art && `${art.spineId}/${art.slot}`, cursor: button?.takesInput ? 'pointer' : undefined };
  }

  override areaAt(point: Point): string | undefined {
    return this.layout?.driver.areaAt(point);
  }

  override rigs(): Iterable<readonly [string, Rig]> {
    return Array.from(this.#liveRigs(), ([id, rig]) => [`${id}/`, rig]);
  }

  /** A path with no spine id refers to the root. */
  override rigPart(path: string): RigPart | undefined {
    const [id = ''] = path.split('/', 1);
    const named = this.#rigs.get(id) ?? this.#liveRigs().get(id);
    if (named && id !== path) return { rig: named, name: path.slice(id.length + 1) };
    const root = this.#built && this.#rigs.get(this.#built.root);
    return root && { rig: root, name: path };
  }

  protected override build(engine: Engine): DisplayNode | undefined {
    const [source, stage] = [this.#source, this.stage];
    const code = layoutCode.module;
    if (!source || !stage || !code) return undefined;
    const options = this.#optionsFor(engine, source, this.#openSounds(code));
    const saved = this.#saved?.from.url === source.url ? this.#saved : undefined;
    if (!saved || !this.#declared?.hasOptions(options)) this.#dropLayout();
    const declared = (this.#declared ??= new code.DeclaredLayout(options));
    try {
      declared.layout.driver.reducedMotion = stage.reducedMotion;
      declared.open(source, this.#declaration, stage.view, saved, keepsSkeletons(source, saved?.from));
    } catch (error) {
      this.#dropLayout();
      throw error;
    }
    this.#built = source;
    this.#discardSaved();
    this.#liveRigs();
    // A reused layout still has the placement that it had as this actor's content.
    resetPlacement(declared.layout);
    return declared.layout;
  }

  protected override teardown(): void {
    const from = this.#built;
    this.#built = undefined;
    this.#rigs.clear();
    const saved = this.#declared?.close();
    if (from && saved) this.#saved = { ...saved, from };
    this.changed.emit();
  }

  protected override abandon(): void {
    this.#saved?.snapshot.settle();
  }

  protected override applyTint(color: number): void {
    this.layout?.driver.registry.setTint(color);
    this.repose();
  }

  protected override get moving(): boolean {
    return this.layout?.driver.moving ?? false;
  }

  protected override step(seconds: number, seen: boolean): void {
    const { layout } = this;
    if (!layout || this.#stepping) return;
    const { driver } = layout;
    driver.reducedMotion = this.stage?.reducedMotion ?? false;
    driver.baked = this.baked;
    // Until the baking code has loaded, spines play live and look the same.
    if (this.baked) this.engine?.load?.('baking').catch(() => undefined);
    this.#orient();
    if (!(seconds > 0 && driver.moving) && (this.#posed || !seen)) {
      // The camera may have moved, over a scene at rest.
      if (seen && this.stage?.dirty) driver.show();
      return;
    }
    this.#stepping = true;
    try {
      if (seen) layout.advance(seconds);
      else driver.skip(seconds);
    } finally {
      this.#stepping = false;
    }
    // A listener may have rebuilt the scene.
    this.#posed = seen && layout === this.layout;
    if (seen) this.invalidate();
    this.changed.emit();
  }

  #openSounds({ Sounds }: NonNullable<typeof layoutCode.module>): Sounds {
    if (!this.#sounds) (this.#sounds = new Sounds()).init(this.#source?.manifest, this.#allSoundSettings);
    return this.#sounds;
  }

  get #allSoundSettings(): Partial<SoundSettings> {
    const onProblem = (problem: Problem) => this.listener?.warning?.(problem);
    return { ...soundPlacesOf(this.#source), onProblem, ...this.#soundSettings };
  }

  #optionsFor(engine: Engine, { root }: LoadedProject, sounds: Sounds): DeclaredLayoutOptions {
    return {
      engine,
      root,
      sounds,
      skipAttaching: this.#declaration.skipAttaching,
      delegate: {
        wake: () => this.#wake(),
        sees: (box) => isInView(this, box),
        event: (event) => this.layoutListener.event?.(event),
        playback: (type, playback) => this.layoutListener.playback?.(type, playback),
        sound: (event) => this.layoutListener.sound?.(event) ?? true,
      },
      onProblem: (problem, level) =>
        this.#built ? this.#report(problem, level) : this.#reportOnce(problem, level),
      rearrange: (change) => {
        // The children that hang on slots find them again before the next picture.
        this.lists?.unhang();
        change();
        this.#liveRigs();
        this.repose();
      },
    };
  }

  /** Code may have added spines since the build. */
  #liveRigs(): Map<string, Rig> {
    return (this.#rigs = this.layout?.driver.rigs() ?? new Map<string, Rig>());
  }

  #orient(): void {
    const { layout, stage } = this;
    if (!layout || !stage) return;
    const before = layout.orientation.current;
    this.#declared?.orient(this.#declaration, stage.view);
    if (layout.orientation.current !== before && this.#frame === 'current') stage.reframe();
  }

  #wake(): void {
    if (this.#stepping) return;
    this.#posed = false;
    this.invalidate();
  }

  #report(problem: Problem, level: 'warning' | 'error'): void {
    if (level === 'error' && !problem.code.startsWith('unknown-')) this.layoutListener.error?.(problem);
    else this.listener?.warning?.(problem);
  }

  #reportOnce(problem: Problem, level: 'warning' | 'error'): void {
    if (this.#reported.has(problem.message)) return;
    this.#reported.add(problem.message);
    this.#report(problem, level);
  }

  #discardSaved(): void {
    this.#saved?.snapshot.settle();
    this.#saved = undefined;
  }

  #dropLayout(): void {
    this.#declared?.layout.destroy();
    this.#declared = undefined;
  }
}
