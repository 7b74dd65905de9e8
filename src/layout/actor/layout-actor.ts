import type { DisplayNode, Engine, Point, PointMap, Rect, Rig } from '../../ports/index.js';
import { loadChunk, type Problem } from '../../shared/errors.js';
import type { LoadedProject } from '../loading/load-project.js';
import { fileNameOf } from '../../loading/urls.js';
import { Signal } from '../../shared/signal.js';
import { Actor, type ContentHit } from '../../stage/actor.js';
import { resetPlacement } from '../../stage/placement.js';
import type { RigPart } from '../../stage/rig-parts.js';
import { isInView } from '../../stage/spaces.js';
import type { LayoutHost } from '../host.js';
import type { Sounds } from '../sounds/sounds.js';
import type { SoundSettings } from '../sounds/sound-settings.js';
import type { SpineLayoutCore } from '../spine-layout-core.js';
import type { Handover, LayoutSession, LayoutSessionOptions } from './layout-session.js';
import { EMPTY_DECLARATION, type LayoutDeclaration } from './declaration.js';

/** What a stage frames: the size that the root's export declares, what is drawn, or a rectangle. */
export type LayoutFrame = 'declared' | 'current' | Rect;

export interface LayoutListener extends Omit<LayoutHost, 'wake' | 'sees'> {
  /** A part is broken, and the rest goes on. */
  error?(problem: Problem): void;
}

let code: typeof import('./layout-session.js') | undefined;

/** Fetches the code of layouts, which a page without one never needs. */
export async function loadLayoutCode(): Promise<void> {
  code ??= await loadChunk('layouts', import('./layout-session.js'));
}

/** Where a project's sounds are looked for. */
export const soundPlacesOf = (project: LoadedProject | undefined): Partial<SoundSettings> => ({
  assetBase: project?.base ?? '',
  likelyFolders: project?.manifest ? [] : ['sounds/', '../sounds/'],
});

/** Whether a project has the very skeletons of an earlier one, and perhaps more. */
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
  #session: LayoutSession | undefined;
  #handover: (Handover & { from: LoadedProject }) | undefined;
  /** The project that the scene stands from, while it does. */
  #built: LoadedProject | undefined;
  #rigs = new Map<string, Rig>();
  /** What the present source has been reported for, so that another engine does not say it all again. */
  readonly #reported = new Set<string>();
  #posed = false;
  #stepping = false;

  override get name(): string {
    return this.#source ? fileNameOf(this.#source.url) : 'The layout';
  }

  /** The core object. It lasts through reloads, but not through a change of engine or root. */
  get layout(): SpineLayoutCore | undefined {
    return this.#built && this.#session?.layout;
  }

  get reconciler(): LayoutSession['reconciler'] {
    return this.#session?.reconciler;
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
    else this.reconciler?.follow(declaration);
    this.#orient();
  }

  get frame(): LayoutFrame {
    return this.#frame;
  }
  set frame(value: LayoutFrame) {
    this.#frame = value;
    this.stage?.reframe();
  }

  /** For its own player. Where the files are comes from the source. */
  get soundSettings(): Partial<SoundSettings> {
    return this.#soundSettings;
  }
  set soundSettings(settings: Partial<SoundSettings>) {
    this.#soundSettings = settings;
    this.#sounds?.updateSettings(settings);
  }

  /**
   * Takes a source, and the declaration that is meant for it. The same URL again goes on from where it was, and
   * with the same skeletons too, the scene stands.
   */
  show(source: LoadedProject | undefined, declaration = this.#declaration): void {
    const isSameUrl = source?.url === this.#source?.url;
    this.#source = source;
    const keepsScene = keepsSkeletons(source, this.#built) && this.engine && !this.prepare(this.engine);
    this.#reported.clear();
    for (const { problem, level } of source?.problems ?? []) this.#reportOnce(problem, level);
    if (source && keepsScene) {
      this.#built = source;
      this.#session?.extend(source);
      this.declaration = declaration;
      return;
    }
    this.#declaration = declaration;
    if (isSameUrl) this.#sounds?.forgetFiles(true);
    else this.#sounds?.reset();
    if (source) this.#sounds?.init(source.manifest, this.#allSoundSettings);
    this.rebuild();
    if (source) return;
    this.#dropHandover();
    this.#dropSession();
  }

  /** Fetches the layout code, and from then on lets a gesture unlock sound, even while the files still load. */
  async preload(): Promise<void> {
    await loadLayoutCode();
    if (code && this.stage) this.#openSounds(code).listen();
  }

  /** A bone's path, with the transforms above its spine up to date. Without an id, on the first spine that has the bone. */
  findBone(bone: string, spineId?: string): string {
    const owner = spineId ?? [...this.#liveRigs()].find(([, rig]) => rig.bone(bone))?.[0];
    const path = owner === undefined ? bone : `${owner}/${bone}`;
    const view = this.rigPart(path)?.rig.view;
    if (view) this.layout?.driver.registry.settle(view);
    return path;
  }

  override remove(): void {
    super.remove();
    this.#dropHandover();
    this.#dropSession();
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
      code ? undefined : loadLayoutCode(),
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

  override boundingBoxes(map: PointMap): Point[][] | undefined {
    return this.layout?.driver.boundingBoxes(map);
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

  /** A name alone is the root's. */
  override rigPart(path: string): RigPart | undefined {
    const [id = ''] = path.split('/', 1);
    const named = this.#rigs.get(id) ?? this.#liveRigs().get(id);
    if (named && id !== path) return { rig: named, name: path.slice(id.length + 1) };
    const root = this.#built && this.#rigs.get(this.#built.root);
    return root && { rig: root, name: path };
  }

  protected override build(engine: Engine): DisplayNode | undefined {
    const [source, stage] = [this.#source, this.stage];
    if (!source || !stage || !code) return undefined;
    const options = this.#optionsFor(engine, source, this.#openSounds(code));
    const handover = this.#handover?.from.url === source.url ? this.#handover : undefined;
    if (!handover || !this.#session?.suits(options)) this.#dropSession();
    const session = (this.#session ??= new code.LayoutSession(options));
    try {
      session.layout.driver.reducedMotion = stage.reducedMotion;
      session.open(source, this.#declaration, stage.view, handover, keepsSkeletons(source, handover?.from));
    } catch (error) {
      this.#dropSession();
      throw error;
    }
    this.#built = source;
    this.#dropHandover();
    this.#liveRigs();
    // It may have been the content before, and still have that placement.
    resetPlacement(session.layout);
    return session.layout;
  }

  protected override teardown(): void {
    const from = this.#built;
    this.#built = undefined;
    this.#rigs.clear();
    const handover = this.#session?.close();
    if (from && handover) this.#handover = { ...handover, from };
    this.changed.emit();
  }

  protected override abandon(): void {
    this.#handover?.snapshot.settle();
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
    // Until that code is there it plays live, and looks the same.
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
    // A listener may have had the scene built anew.
    this.#posed = seen && layout === this.layout;
    if (seen) this.invalidate();
    this.changed.emit();
  }

  #openSounds({ Sounds }: NonNullable<typeof code>): Sounds {
    if (!this.#sounds) (this.#sounds = new Sounds()).init(this.#source?.manifest, this.#allSoundSettings);
    return this.#sounds;
  }

  get #allSoundSettings(): Partial<SoundSettings> {
    const onProblem = (problem: Problem) => this.listener?.warning?.(problem);
    return { ...soundPlacesOf(this.#source), onProblem, ...this.#soundSettings };
  }

  #optionsFor(engine: Engine, { root }: LoadedProject, sounds: Sounds): LayoutSessionOptions {
    return {
      engine,
      root,
      sounds,
      skipAttaching: this.#declaration.skipAttaching,
      host: {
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
    this.#session?.orient(this.#declaration, stage.view);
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

  #dropHandover(): void {
    this.#handover?.snapshot.settle();
    this.#handover = undefined;
  }

  #dropSession(): void {
    this.#session?.layout.destroy();
    this.#session = undefined;
  }
}
