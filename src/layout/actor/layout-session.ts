import type { Engine, Size } from '../../ports/index.js';
import type { Problem } from '../../shared/errors.js';
import type { LoadedProject } from '../loading/load-project.js';
import { fileNameOf } from '../../loading/urls.js';
import type { LayoutHost, ProblemListener } from '../host.js';
import type { ParticleSettings } from '../particles/settings.js';
import type { SlotChild } from '../scene/scene-controller.js';
import type { SoundAdapter } from '../sounds/sound-adapter.js';
import { SpineLayoutCore } from '../spine-layout-core.js';
import type { TextSettings } from '../texts/settings.js';
import { takeSnapshot, replay, resume, type LayoutSnapshot } from './snapshot.js';
import { LayoutReconciler } from './layout-reconciler.js';
import type { LayoutDeclaration } from './declaration.js';

export { Sounds } from '../sounds/sounds.js';

const FORCED_SIZES = { landscape: { width: 2, height: 1 }, portrait: { width: 1, height: 2 } };

export interface LayoutSessionOptions {
  engine: Engine;
  root: string;
  skipAttaching: readonly string[];
  sounds: SoundAdapter;
  host: LayoutHost;
  onProblem: ProblemListener;
}

/** What a closed session hands to the next. */
export interface Handover {
  snapshot: LayoutSnapshot;
  /** The states that came from the declaration. */
  declared: readonly string[];
}

/** A core layout that plays a loaded project to a declaration. It outlasts a reload, and so do its listeners. */
export class LayoutSession {
  readonly layout: SpineLayoutCore;
  readonly #options: LayoutSessionOptions;
  #reconciler: LayoutReconciler | undefined;
  #oriented: (Size & { wanted: LayoutDeclaration['orientation'] }) | undefined;
  #slotChildren: SlotChild[] = [];

  constructor(options: LayoutSessionOptions) {
    this.#options = options;
    this.layout = new SpineLayoutCore({ ...options, skipAttachingSpinesPatterns: options.skipAttaching });
  }

  /** Whether it can open again for these, which a layout takes only at its construction. */
  suits({ engine, root, skipAttaching }: LayoutSessionOptions): boolean {
    const own = this.#options;
    return engine === own.engine && root === own.root && skipAttaching.join() === own.skipAttaching.join();
  }

  /** Builds the scene. With `exactly`, the handover is from these very files. */
  open(
    project: LoadedProject,
    declaration: LayoutDeclaration,
    box: Size,
    from?: Handover,
    exactly = false,
  ): void {
    const { layout } = this;
    const { spine, display } = layout.engine;
    const sources = project.sourcesFor(display);
    // The layout would skip a root that it cannot read, and show the other skeletons in its place.
    const root = sources.find(({ name }) => name === project.root);
    if (root) spine.readSkeleton(root);

    this.takeSettings(project);
    this.orient(declaration, box);
    void layout.createInstancesFromDataArray(sources);
    for (const { spineID, slotName, child } of this.#slotChildren.splice(0))
      layout.scene.addSlotChild(spineID, slotName, child);

    const warn = (problem: Problem) => this.#options.onProblem({ ...problem, url: project.url }, 'warning');
    this.#reconciler = new LayoutReconciler(layout, fileNameOf(project.url), warn);
    if (from) replay(layout, from.snapshot);
    this.#reconciler.states = from?.declared ?? [];
    this.#reconciler.follow(declaration);
    if (from && exactly) resume(layout, from.snapshot);
  }

  /** Takes the project's texts and particles, and leaves what is playing alone. */
  takeSettings(project: LoadedProject): void {
    const { texts, particles, engine } = this.layout;
    for (const [name, font] of project.fonts) texts.addFont(name, font.fontFor(engine.display));
    texts.settings = project.texts as TextSettings | undefined;
    particles.assets = project.assetsFor(engine.display);
    particles.settings = project.particles as ParticleSettings | undefined;
  }

  follow(declaration: LayoutDeclaration): void {
    this.#reconciler?.follow(declaration);
  }

  /** Acts only on a change, so that what code tells the orientation holds until then. */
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

  /** Takes the scene down. */
  close(): Handover {
    const handover = { snapshot: takeSnapshot(this.layout), declared: this.#reconciler?.states ?? [] };
    this.#reconciler = undefined;
    this.#slotChildren = this.layout.scene.releaseSlotChildren();
    this.layout.reset({ keepListeners: true });
    return handover;
  }
}
