import type { DisplayNode, Engine, Rect, Size } from '../../ports/index.js';
import type { Problem } from '../../shared/errors.js';
import type { Signal } from '../../shared/signal.js';
import type { Actor } from '../../stage/actor.js';
import { resetPlacement } from '../../stage/placement.js';
import { isInView } from '../../stage/culling.js';
import type { LayoutDelegate } from '../delegate.js';
import type { LoadedProject } from '../loading/load-project.js';
import type { ParticleSettings } from '../particles/settings.js';
import type { SoundSettings } from '../sounds/sound-settings.js';
import { Sounds } from '../sounds/sounds.js';
import { SpineLayoutCore } from '../spine-layout-core.js';
import type { TextSettings } from '../texts/settings.js';
import type { LayoutDeclaration } from './declaration.js';
import { LayoutReconciler } from './layout-reconciler.js';
import { restoreSnapshot, takeSnapshot, type LayoutSnapshot } from './snapshot.js';

const FORCED_SIZES = { landscape: { width: 2, height: 1 }, portrait: { width: 1, height: 2 } };

/** What a stage frames: the size that the root's export declares, what is drawn, or a rectangle. */
export type LayoutFrame = 'declared' | 'current' | Rect;

export interface LayoutListener extends Omit<LayoutDelegate, 'wake' | 'sees'> {
  /** One part of the project is broken, and the rest still plays. */
  error?(problem: Problem): void;
}

/** What a staged layout needs of its `LayoutActor`. */
interface Owner extends Actor {
  readonly source: LoadedProject | undefined;
  readonly declaration: LayoutDeclaration;
  readonly frame: LayoutFrame;
  readonly soundSettings: Partial<SoundSettings>;
  readonly baked: boolean | undefined;
  readonly layoutListener: LayoutListener;
  readonly changed: Signal;
  report(problem: Problem, level: 'warning' | 'error', once: boolean): void;
}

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

/** Gives a layout a project's fonts, settings and particle textures. */
function applySettings({ texts, particles, engine }: SpineLayoutCore, project: LoadedProject): void {
  for (const [name, font] of project.fonts) texts.addFont(name, font.fontFor(engine.display));
  texts.settings = project.texts as TextSettings | undefined;
  particles.assets = project.assetsFor(engine.display);
  particles.settings = project.particles as ParticleSettings | undefined;
}

/** Builds, steps and rebuilds the layout of a `LayoutActor`, and plays its sounds. */
export class StagedLayout {
  /** The present scene, with the project that it was built from. */
  built: { layout: SpineLayoutCore; reconciler: LayoutReconciler; project: LoadedProject } | undefined;

  readonly #owner: Owner;
  #sounds: Sounds | undefined;
  /** The core object outlives a scene, for as long as the options that it was constructed with hold. */
  #core: { layout: SpineLayoutCore; options: string; oriented?: Size & { wanted: string } } | undefined;
  #saved: { snapshot: LayoutSnapshot; project: LoadedProject } | undefined;
  #posed = false;
  #stepping = false;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  /** The sound player, made on first use. */
  get sounds(): Sounds {
    if (!this.#sounds) (this.#sounds = new Sounds()).init(this.#owner.source?.manifest, this.#soundSettings);
    return this.#sounds;
  }

  updateSounds(settings: Partial<SoundSettings>): void {
    this.#sounds?.updateSettings(settings);
  }

  /** Takes the owner's new source into the present scene if it has the same skeletons, and says whether it did. */
  extend(source: LoadedProject): boolean {
    const { built } = this;
    if (!built || !keepsSkeletons(source, built.project)) return false;
    applySettings(built.layout, (built.project = source));
    void built.layout.addInstancesFromDataArray(source.sourcesFor(built.layout.engine.display));
    return true;
  }

  /** Points the sound player at the owner's new source. With the same URL, what is playing goes on. */
  changeSounds(isSameUrl: boolean): void {
    const { source } = this.#owner;
    if (isSameUrl) this.#sounds?.forgetFiles(true);
    else this.#sounds?.reset();
    if (source) this.#sounds?.init(source.manifest, this.#soundSettings);
  }

  build(engine: Engine): DisplayNode | undefined {
    const owner = this.#owner;
    const { source, stage, declaration } = owner;
    if (!source || !stage) return undefined;
    const options = JSON.stringify([source.root, declaration.skipAttaching]);
    const saved = this.#saved?.project.url === source.url ? this.#saved : undefined;
    if (!saved || this.#core?.options !== options || this.#core.layout.engine !== engine) this.#dropLayout();
    const { layout } = (this.#core ??= { layout: this.#createLayout(engine, source), options });
    try {
      layout.driver.registry.reducedMotion = stage.reducedMotion;
      const sources = source.sourcesFor(engine.display);
      // The layout would skip a root that it cannot read, and show the other skeletons in its place.
      const root = sources.find(({ name }) => name === source.root);
      if (root) engine.spine.readSkeleton(root);
      applySettings(layout, source);
      this.orient();
      void layout.createInstancesFromDataArray(sources);

      const warn = (problem: Problem) =>
        owner.report({ ...problem, url: source.url }, 'warning', !this.built);
      const reconciler = new LayoutReconciler(layout, owner, warn, saved?.snapshot.applied);
      if (saved)
        restoreSnapshot(reconciler, saved.snapshot, declaration, !keepsSkeletons(source, saved.project));
      reconciler.apply(declaration);
      this.built = { layout, reconciler, project: source };
    } catch (error) {
      this.#dropLayout();
      throw error;
    }
    this.abandon();
    this.#saved = undefined;
    // A reused layout still has the placement that it had as the actor's content.
    resetPlacement(layout);
    return layout;
  }

  /** Destroys the scene, and saves its state for the next build. */
  teardown(): void {
    if (!this.built) return;
    const { layout, reconciler, project } = this.built;
    this.built = undefined;
    this.#saved = { snapshot: takeSnapshot(reconciler), project };
    layout.reset({ keepListeners: true });
  }

  /** Settles the promises that wait on the saved state. */
  abandon(): void {
    this.#saved?.snapshot.settle();
  }

  /** Forgets the saved state and destroys the layout. */
  discard(): void {
    this.abandon();
    this.#saved = undefined;
    this.#dropLayout();
  }

  disposeSounds(): void {
    this.#sounds?.dispose();
    this.#sounds = undefined;
  }

  step(seconds: number, seen: boolean): void {
    const [layout, owner] = [this.built?.layout, this.#owner];
    if (!layout || this.#stepping) return;
    const { registry, stepper } = layout.driver;
    registry.reducedMotion = owner.stage?.reducedMotion ?? false;
    registry.baked = owner.baked;
    // Until the baking code has loaded, spines play live and look the same.
    if (owner.baked) owner.engine?.load?.('baking').catch(() => undefined);
    this.orient();
    if (!(seconds > 0 && stepper.moving) && (this.#posed || !seen)) {
      // The camera may have moved, over a scene at rest.
      if (seen && owner.stage?.dirty) stepper.show();
      return;
    }
    this.#stepping = true;
    try {
      if (seen) layout.advance(seconds);
      else stepper.step(seconds, false);
    } finally {
      this.#stepping = false;
    }
    // A listener may have rebuilt the scene.
    this.#posed = seen && layout === this.built?.layout;
    if (seen) owner.invalidate();
    owner.changed.emit();
  }

  /** Acts only on a change of the attribute or the box, so that an orientation set from code lasts until then. */
  orient(): void {
    const [core, { stage, declaration, frame }] = [this.#core, this.#owner];
    if (!core || !stage) return;
    const [wanted, box, last] = [declaration.orientation, stage.view, core.oriented];
    if (wanted === last?.wanted && box.width === last.width && box.height === last.height) return;
    core.oriented = { wanted, width: box.width, height: box.height };
    const { orientation } = core.layout;
    const before = orientation.current;
    const { width, height } = wanted === 'auto' || wanted === 'off' ? box : FORCED_SIZES[wanted];
    if (wanted === 'off') orientation.enabled = false;
    // A box that is not rendered has no shape to go by.
    else if (width * height > 0 || !before) orientation.setSize(width, height);
    if (wanted !== 'off') orientation.enabled = true;
    if (orientation.current !== before && frame === 'current') stage.reframe();
  }

  /** Asks for a step that poses the scene. */
  wake(): void {
    if (this.#stepping) return;
    this.#posed = false;
    this.#owner.invalidate();
  }

  get #soundSettings(): Partial<SoundSettings> {
    const owner = this.#owner;
    const onProblem = (problem: Problem) => owner.listener?.warning?.(problem);
    return { ...soundPlacesOf(owner.source), onProblem, ...owner.soundSettings };
  }

  #createLayout(engine: Engine, { root }: LoadedProject): SpineLayoutCore {
    const owner = this.#owner;
    return new SpineLayoutCore({
      engine,
      root,
      sounds: this.sounds,
      skipAttachingSpinesPatterns: owner.declaration.skipAttaching,
      delegate: {
        wake: () => this.wake(),
        sees: (box) => isInView(owner, box),
        event: (event) => owner.layoutListener.event?.(event),
        playback: (type, playback) => owner.layoutListener.playback?.(type, playback),
        sound: (event) => owner.layoutListener.sound?.(event) ?? true,
      },
      onProblem: (problem, level) => owner.report(problem, level, !this.built),
    });
  }

  #dropLayout(): void {
    this.#core?.layout.destroy();
    this.#core = undefined;
  }
}
