import type { DisplayNode, Engine, Point, Rect, Rig } from '../../ports/index.js';
import type { Problem } from '../../shared/errors.js';
import type { Signal } from '../../shared/signal.js';
import type { Actor, ContentHit } from '../../stage/actor.js';
import { resetPlacement } from '../../stage/placement.js';
import type { RigPart } from '../../stage/rig-parts.js';
import { isInView } from '../../stage/spaces.js';
import type { LayoutDelegate } from '../delegate.js';
import type { LoadedProject } from '../loading/load-project.js';
import type { SoundSettings } from '../sounds/sound-settings.js';
import { Sounds } from '../sounds/sounds.js';
import type { SpineLayoutCore } from '../spine-layout-core.js';
import type { LayoutDeclaration } from './declaration.js';
import { DeclaredLayout, type DeclaredLayoutOptions, type SavedLayout } from './declared-layout.js';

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

/** Builds, steps and rebuilds the layout of a `LayoutActor`, and plays its sounds. */
export class StagedLayout {
  readonly #owner: Owner;
  #sounds: Sounds | undefined;
  #declared: DeclaredLayout | undefined;
  #saved: (SavedLayout & { from: LoadedProject }) | undefined;
  /** The project of the current scene. `undefined` while no scene is built. */
  #built: LoadedProject | undefined;
  #rigs = new Map<string, Rig>();
  #posed = false;
  #stepping = false;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  get layout(): SpineLayoutCore | undefined {
    return this.#built && this.#declared?.layout;
  }

  get reconciler(): DeclaredLayout['reconciler'] {
    return this.#declared?.reconciler;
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
    if (!keepsSkeletons(source, this.#built)) return false;
    this.#declared?.extend((this.#built = source));
    return true;
  }

  /** The owner has a new source, and is about to build it. */
  changeSounds(isSameUrl: boolean): void {
    const { source } = this.#owner;
    if (isSameUrl) this.#sounds?.forgetFiles(true);
    else this.#sounds?.reset();
    if (source) this.#sounds?.init(source.manifest, this.#soundSettings);
  }

  build(engine: Engine): DisplayNode | undefined {
    const { source, stage, declaration } = this.#owner;
    if (!source || !stage) return undefined;
    const options = this.#optionsFor(engine, source);
    const saved = this.#saved?.from.url === source.url ? this.#saved : undefined;
    if (!saved || !this.#declared?.hasOptions(options)) this.#dropLayout();
    const declared = (this.#declared ??= new DeclaredLayout(options));
    try {
      declared.layout.driver.reducedMotion = stage.reducedMotion;
      declared.open(source, declaration, stage.view, saved, keepsSkeletons(source, saved?.from));
    } catch (error) {
      this.#dropLayout();
      throw error;
    }
    this.#built = source;
    this.#discardSaved();
    this.liveRigs();
    // A reused layout still has the placement that it had as the actor's content.
    resetPlacement(declared.layout);
    return declared.layout;
  }

  /** Closes the scene, and saves its state for the next build. */
  teardown(): void {
    const from = this.#built;
    this.#built = undefined;
    this.#rigs.clear();
    const saved = this.#declared?.close();
    if (from && saved) this.#saved = { ...saved, from };
  }

  /** Settles the promises that wait on the saved state. */
  abandon(): void {
    this.#saved?.snapshot.settle();
  }

  /** Forgets the saved state and destroys the layout. */
  discard(): void {
    this.#discardSaved();
    this.#dropLayout();
  }

  disposeSounds(): void {
    this.#sounds?.dispose();
    this.#sounds = undefined;
  }

  step(seconds: number, seen: boolean): void {
    const [{ layout }, owner] = [this, this.#owner];
    if (!layout || this.#stepping) return;
    const { driver } = layout;
    driver.reducedMotion = owner.stage?.reducedMotion ?? false;
    driver.baked = owner.baked;
    // Until the baking code has loaded, spines play live and look the same.
    if (owner.baked) owner.engine?.load?.('baking').catch(() => undefined);
    this.orient();
    if (!(seconds > 0 && driver.moving) && (this.#posed || !seen)) {
      // The camera may have moved, over a scene at rest.
      if (seen && owner.stage?.dirty) driver.show();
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
    if (seen) owner.invalidate();
    owner.changed.emit();
  }

  orient(): void {
    const [{ layout }, { stage, declaration, frame }] = [this, this.#owner];
    if (!layout || !stage) return;
    const before = layout.orientation.current;
    this.#declared?.orient(declaration, stage.view);
    if (layout.orientation.current !== before && frame === 'current') stage.reframe();
  }

  /** Asks for a step that poses the scene. */
  wake(): void {
    if (this.#stepping) return;
    this.#posed = false;
    this.#owner.invalidate();
  }

  hit(point: Point): ContentHit | undefined {
    const driver = this.layout?.driver;
    const [art, button] = [driver?.slotAt(point), driver?.buttonAt(point)];
    if (!art && !button) return undefined;
    return { slot: art && `${art.spineId}/${art.slot}`, cursor: button?.takesInput ? 'pointer' : undefined };
  }

  /** By spine id. Code may have added spines since the build. */
  liveRigs(): Map<string, Rig> {
    return (this.#rigs = this.layout?.driver.rigs() ?? new Map<string, Rig>());
  }

  /** A path with no spine id refers to the root. */
  rigPart(path: string): RigPart | undefined {
    const [id = ''] = path.split('/', 1);
    const named = this.#rigs.get(id) ?? this.liveRigs().get(id);
    if (named && id !== path) return { rig: named, name: path.slice(id.length + 1) };
    const root = this.#built && this.#rigs.get(this.#built.root);
    return root && { rig: root, name: path };
  }

  findBone(bone: string, spineId?: string): string {
    const owner = spineId ?? [...this.liveRigs()].find(([, rig]) => rig.bone(bone))?.[0];
    const path = owner === undefined ? bone : `${owner}/${bone}`;
    const view = this.rigPart(path)?.rig.view;
    if (view) this.layout?.driver.registry.poseAncestors(view);
    return path;
  }

  get #soundSettings(): Partial<SoundSettings> {
    const owner = this.#owner;
    const onProblem = (problem: Problem) => owner.listener?.warning?.(problem);
    return { ...soundPlacesOf(owner.source), onProblem, ...owner.soundSettings };
  }

  #optionsFor(engine: Engine, { root }: LoadedProject): DeclaredLayoutOptions {
    const owner = this.#owner;
    return {
      engine,
      root,
      sounds: this.sounds,
      skipAttaching: owner.declaration.skipAttaching,
      delegate: {
        wake: () => this.wake(),
        sees: (box) => isInView(owner, box),
        event: (event) => owner.layoutListener.event?.(event),
        playback: (type, playback) => owner.layoutListener.playback?.(type, playback),
        sound: (event) => owner.layoutListener.sound?.(event) ?? true,
      },
      onProblem: (problem, level) => owner.report(problem, level, !this.#built),
      rearrange: (change) => {
        // The children that hang on slots find them again before the next picture.
        owner.lists?.unhang();
        change();
        this.liveRigs();
        owner.repose();
      },
    };
  }

  #discardSaved(): void {
    this.abandon();
    this.#saved = undefined;
  }

  #dropLayout(): void {
    this.#declared?.layout.destroy();
    this.#declared = undefined;
  }
}
