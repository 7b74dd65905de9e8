import type { Engine, Size } from '../../ports/index.js';
import type { Problem } from '../../shared/errors.js';
import type { LoadedProject } from '../loading/load-project.js';
import { fileNameOf } from '../../loading/urls.js';
import type { LayoutDelegate, ProblemListener } from '../delegate.js';
import type { ParticleSettings } from '../particles/settings.js';
import { placesIn, type Place } from '../scene/places.js';
import type { SlotChild } from '../scene/scene-controller.js';
import type { SoundAdapter } from '../sounds/sound-adapter.js';
import { SpineLayoutCore } from '../spine-layout-core.js';
import type { TextSettings } from '../texts/settings.js';
import { remakeSpines, restorePlaces, resume, takeSnapshot, type LayoutSnapshot } from './snapshot.js';
import { LayoutReconciler, type ReconciledProject, type AppliedDeclaration } from './layout-reconciler.js';
import type { LayoutDeclaration } from './declaration.js';

const FORCED_SIZES = { landscape: { width: 2, height: 1 }, portrait: { width: 1, height: 2 } };

export interface DeclaredLayoutOptions {
  engine: Engine;
  root: string;
  skipAttaching: readonly string[];
  sounds: SoundAdapter;
  delegate: LayoutDelegate;
  onProblem: ProblemListener;
  rearrange: ReconciledProject['rearrange'];
}

/** The state that one build of a layout passes to the next. */
export interface SavedLayout {
  snapshot: LayoutSnapshot;
  applied: AppliedDeclaration;
}

/** A core layout that is built from a loaded project and kept in step with a declaration. It survives reloads. */
export class DeclaredLayout {
  readonly layout: SpineLayoutCore;
  readonly #options: DeclaredLayoutOptions;
  #reconciler: LayoutReconciler | undefined;
  #oriented: (Size & { wanted: LayoutDeclaration['orientation'] }) | undefined;
  #slotChildren: SlotChild[] = [];
  /** Where the build put each spine. */
  #homes = new Map<string, Place>();
  readonly #skeletonIds: string[] = [];

  constructor(options: DeclaredLayoutOptions) {
    this.#options = options;
    this.layout = new SpineLayoutCore({ ...options, skipAttachingSpinesPatterns: options.skipAttaching });
  }

  /** Whether the layout was constructed with these options, and so can be reused. */
  hasOptions({ engine, root, skipAttaching }: DeclaredLayoutOptions): boolean {
    const own = this.#options;
    return engine === own.engine && root === own.root && skipAttaching.join() === own.skipAttaching.join();
  }

  /** Builds the scene, and resumes from a saved one if there is one. */
  open(
    project: LoadedProject,
    declaration: LayoutDeclaration,
    box: Size,
    from?: SavedLayout,
    hasSameFiles = false,
  ): void {
    const { layout } = this;
    const { spine, display } = layout.engine;
    const sources = project.sourcesFor(display);
    // The layout would skip a root that it cannot read, and show the other skeletons in its place.
    const root = sources.find(({ name }) => name === project.root);
    if (root) spine.readSkeleton(root);

    this.#useProject(project);
    this.orient(declaration, box);
    void layout.createInstancesFromDataArray(sources);
    this.#homes = placesIn(layout.driver.registry);

    const reconciler = (this.#reconciler = new LayoutReconciler(
      layout,
      this.#describe(project),
      from?.applied,
    ));
    if (from) {
      remakeSpines(layout, from.snapshot);
      reconciler.instances.make(declaration.spines);
      restorePlaces(layout, from.snapshot);
      for (const { spineID, slotName, child } of this.#slotChildren.splice(0))
        layout.scene.addSlotChild(spineID, slotName, child);
      resume(layout, from.snapshot, !hasSameFiles);
    }
    reconciler.apply(declaration);
  }

  /** Adds a project's new skeletons and settings, without interrupting any animation. */
  extend(project: LoadedProject): void {
    this.#useProject(project);
    void this.layout.addInstancesFromDataArray(project.sourcesFor(this.layout.engine.display));
  }

  /** `undefined` while no scene is built. */
  get reconciler(): LayoutReconciler | undefined {
    return this.#reconciler;
  }

  /** Acts only on a change, so that an orientation set from code lasts until then. */
  orient({ orientation: wanted }: LayoutDeclaration, box: Size): void {
    const last = this.#oriented;
    if (wanted === last?.wanted && box.width === last.width && box.height === last.height) return;
    this.#oriented = { wanted, width: box.width, height: box.height };
    const { orientation } = this.layout;
    const { width, height } = wanted === 'auto' || wanted === 'off' ? box : FORCED_SIZES[wanted];
    if (wanted === 'off') orientation.enabled = false;
    // A box that is not rendered has no shape to go by.
    else if (width * height > 0 || !orientation.current) orientation.setSize(width, height);
    if (wanted !== 'off' && !orientation.enabled) orientation.enabled = true;
  }

  /** Destroys the scene, and returns its state. */
  close(): SavedLayout | undefined {
    const { layout } = this;
    const reconciler = this.#reconciler;
    if (!reconciler) return undefined;
    reconciler.instances.unhang();
    const snapshot = takeSnapshot(layout, this.#homes, reconciler.instances);
    this.#reconciler = undefined;
    this.#slotChildren = layout.scene.releaseSlotChildren();
    layout.reset({ keepListeners: true });
    return { snapshot, applied: reconciler.applied };
  }

  #describe({ url }: LoadedProject): ReconciledProject {
    const { onProblem, rearrange } = this.#options;
    const warn = (problem: Problem) => onProblem({ ...problem, url }, 'warning');
    return { file: fileNameOf(url), skeletonIds: this.#skeletonIds, warn, rearrange };
  }

  #useProject(project: LoadedProject): void {
    const { texts, particles, engine } = this.layout;
    this.#skeletonIds.splice(0, Infinity, ...project.exports.keys());
    for (const [name, font] of project.fonts) texts.addFont(name, font.fontFor(engine.display));
    texts.settings = project.texts as TextSettings | undefined;
    particles.assets = project.assetsFor(engine.display);
    particles.settings = project.particles as ParticleSettings | undefined;
  }
}
