import type { DisplayNode, Engine, EngineTypes } from '../ports/index.js';
import { isSpineStageError, messageOf } from '../shared/errors.js';
import { contained } from '../shared/contained.js';
import { ManifestParser, type SettingsName } from '../loading/manifest-parser.js';
import type { Manifest } from '../loading/manifest.js';
import { minorOf } from '../versions/skeleton-version.js';
import { AnimationsController } from './animations/animations-controller.js';
import { AnimationDispatcher } from './animations/dispatcher.js';
import { Buttons } from './buttons/buttons.js';
import { ContainerBase } from './container-base.js';
import { LayoutDriver } from './driver.js';
import { withFacade, type Facade } from './facade.js';
import type { LayoutDelegate, ProblemListener } from './delegate.js';
import type { Instance } from './instance.js';
import { OrientationController } from './orientation-controller.js';
import { ParticlesController } from './particles/particles-controller.js';
import type { ParticleSettings } from './particles/settings.js';
import { PointerController } from './pointer-controller.js';
import { SceneBuilder, type SceneOptions } from './scene/builder.js';
import { cacheKey, SkeletonStore, skeletonsOfData, skeletonsOfManifest } from './scene/skeleton-store.js';
import type { SpineInstanceData, UnreadSkeleton } from './scene/skeleton-store.js';
import { SceneController } from './scene/scene-controller.js';
import { SkinsController } from './skins-controller.js';
import { sounds as defaultSounds } from './sounds/sounds.js';
import { SoundsController } from './sounds/sounds-controller.js';
import type { SoundAdapter } from './sounds/sound-adapter.js';
import { SpineController } from './spine-controller.js';
import { Stepper } from './stepper.js';
import { TextsController } from './texts/texts-controller.js';
import type { TextSettings } from './texts/settings.js';
import { SpineRegistry } from './spine-registry.js';

export interface SpineLayoutOptions<Types extends EngineTypes = EngineTypes> extends SceneOptions {
  engine: Engine<Types>;
  /** Builds during construction. Its files must be in the engine's asset cache. */
  manifest?: Manifest;
  /** A sound adapter, or `false` for silence. By default the exported `sounds`. */
  sounds?: SoundAdapter | false;
  /** `false` is an older spelling of `sounds: false`. */
  builtInSounds?: boolean;
  /** `false` keeps the layout off Pixi's shared ticker, for a game that calls `advance` itself. */
  autoUpdate?: boolean;
  /** Logs what is built, wired and played. */
  debug?: boolean;
  /** Receives warnings and errors in place of the console. */
  onProblem?: ProblemListener;
  delegate?: LayoutDelegate;
}

interface Build {
  skeletons: readonly UnreadSkeleton[];
  /** An addition plays no `init` state. */
  isAddition?: boolean;
  manifest?: Manifest;
  folder?: string;
}

/** The members that a layout has beside those of its Pixi's container. */
export class Layout<Types extends EngineTypes = EngineTypes> extends ContainerBase {
  readonly engine: Engine<Types>;
  readonly animations: AnimationsController<Types['spine']>;
  readonly scene: SceneController<Types['spine']>;
  readonly texts: TextsController<Types['text']>;
  readonly particles: ParticlesController;
  readonly skins: SkinsController;
  readonly pointer: PointerController;
  readonly orientation: OrientationController;
  readonly spine: SpineController<Types['spine']>;
  /** The sound adapter, unless the layout is silent. */
  readonly sounds: SoundAdapter | undefined;
  /** For the elements, which drive a layout through its `delegate`. */
  readonly driver: LayoutDriver;

  readonly #registry: SpineRegistry;
  readonly #builder: SceneBuilder;
  readonly #ticks: boolean;
  #stopTicking: (() => void) | undefined;
  /** Counts resets, so that a build which was waiting for a runtime can tell that it is no longer wanted. */
  #generation = 0;
  #isDestroyed = false;

  constructor(options: SpineLayoutOptions<Types>) {
    const { engine, delegate, manifest, autoUpdate = !delegate } = { ...options };
    if (!engine) throw new TypeError('A layout needs an engine, as in new SpineLayoutCore({ engine }).');
    super(engine.display.Container);
    this.engine = engine;
    this.#ticks = autoUpdate;
    const container = this as object as DisplayNode;
    const registry = (this.#registry = new SpineRegistry(engine, container, delegate, options.onProblem));
    registry.debug = options.debug ?? false;
    const store = new SkeletonStore(registry);
    this.#builder = new SceneBuilder(registry, store, options);
    const dispatcher = new AnimationDispatcher(registry);
    const stepper = new Stepper(registry, dispatcher);

    // Controllers wire a spine, and hear its events, in this order.
    this.skins = new SkinsController(registry);
    this.texts = new TextsController(registry, dispatcher);
    this.particles = new ParticlesController(registry);
    const buttons = new Buttons(registry, dispatcher);
    this.pointer = new PointerController(registry);
    this.sounds = (options.sounds ?? (options.builtInSounds !== false && defaultSounds)) || undefined;
    const sounds = new SoundsController(registry, this.sounds, !options.sounds);
    this.orientation = new OrientationController(registry, dispatcher);

    this.animations = new AnimationsController(registry, dispatcher, sounds);
    this.scene = new SceneController(registry, buttons);
    this.spine = new SpineController(registry);
    this.driver = new LayoutDriver(registry, store, dispatcher, stepper, buttons, sounds, this.#builder.root);

    registry.use({ created: ({ id, rig }) => this.onSpineRegistered?.(id, rig.view) });

    if (!manifest) return;
    this.#start(this.#fromManifest(manifest))?.catch((error: unknown) =>
      registry.error({
        code: isSpineStageError(error) ? error.code : 'bad-skeleton',
        message: messageOf(error),
      }),
    );
  }

  /** Each runtime's own `Spine` object, by id. */
  get spines(): Map<string, Types['spine']> {
    return new Map(Array.from(this.#registry.spines, ([id, { rig }]) => [id, rig.view]));
  }

  /** The ids of the shared, numbered and pooled instances. */
  get multipleInstanceIds(): string[] {
    return [...this.#registry.spines.values()].flatMap(({ id, multiple }) => (multiple ? id : []));
  }

  get speed(): number {
    return this.animations.speed;
  }

  set speed(speed: number) {
    this.animations.speed = speed;
  }

  get debug(): boolean {
    return this.#registry.debug;
  }

  set debug(debug: boolean) {
    this.#registry.debug = debug;
  }

  /** What `texts.json` holds. Settings assigned before a build win over its manifest's. */
  get textSettings(): TextSettings | undefined {
    return this.texts.settings;
  }

  set textSettings(settings: TextSettings | undefined) {
    this.texts.settings = settings;
  }

  /** What `particles.json` holds. */
  get particleSettings(): ParticleSettings | undefined {
    return this.particles.settings;
  }

  set particleSettings(settings: ParticleSettings | undefined) {
    this.particles.settings = settings;
  }

  /**
   * Builds from files that are in the engine's asset cache. It returns a promise only when it has to wait
   * for a runtime. It throws, and builds nothing, for mixed Spine versions and at a limit.
   */
  createInstancesFromManifest(manifest: Manifest, folder?: string): Promise<void> | undefined {
    return this.#start(this.#fromManifest(manifest, folder));
  }

  createInstancesFromDataArray(data: readonly SpineInstanceData[]): Promise<void> | undefined {
    return this.#start({ skeletons: skeletonsOfData(this.engine, data) });
  }

  async loadInstancesFromManifest(manifest: Manifest, folder?: string): Promise<void> {
    await this.createInstancesFromManifest(manifest, folder);
  }

  async loadInstancesFromDataArray(data: readonly SpineInstanceData[]): Promise<void> {
    await this.createInstancesFromDataArray(data);
  }

  /** Builds new skeletons into the slots that wait for them. Those that the layout knows are ignored. */
  addInstancesFromManifest(manifest: Manifest, folder?: string): Promise<void> | undefined {
    return this.#start({ ...this.#fromManifest(manifest, folder), isAddition: true });
  }

  addInstancesFromDataArray(data: readonly SpineInstanceData[]): Promise<void> | undefined {
    return this.#start({ skeletons: skeletonsOfData(this.engine, data), isAddition: true });
  }

  /** Builds a skeleton, for the caller to place. If the id is taken, that spine is returned as it is. */
  createInstance(skeleton: string, id = skeleton): Types['spine'] | undefined {
    if (!this.#registry.spines.has(id))
      this.#addSpines(() => this.#builder.single({ id, sourceId: skeleton, madeBy: 'createInstance' }));
    return this.getSpine(id);
  }

  getSpine(id: string): Types['spine'] | undefined {
    return this.#registry.spines.get(id)?.rig.view;
  }

  getSpineByID(id: string): Types['spine'] | undefined {
    return this.getSpine(id);
  }

  getSpines(): Map<string, Types['spine']> {
    return this.spines;
  }

  /** Moves everything on by some seconds. Pixi's shared ticker calls it, unless `autoUpdate` is off. */
  advance(seconds: number): void {
    this.driver.stepper.step(seconds, true);
  }

  /** Destroys all that the layout made, and forgets its sources and settings. It can then build again. */
  reset({ keepListeners = false } = {}): void {
    const registry = this.#registry;
    this.#generation++;
    this.#stopTicking?.();
    this.#stopTicking = undefined;
    for (const hooks of registry.hooks) hooks.reset?.(keepListeners);
    for (const { rig } of registry.spines.values()) rig.destroy();
    registry.speed = 1;
    registry.wake();
  }

  /** `options` go to Pixi's container. What `addSlotChild` hung is never destroyed. */
  override destroy(options?: unknown): void {
    if (this.#isDestroyed) return;
    this.#isDestroyed = true;
    this.reset();
    for (const hooks of this.#registry.hooks) hooks.destroy?.();
    super.destroy(options);
  }

  /** For a subclass: called with each new spine, before the spine is nested. */
  protected onSpineRegistered?(id: string, spine: Types['spine']): void;

  #fromManifest(manifest: Manifest, folder?: string): Build {
    return { skeletons: skeletonsOfManifest(this.engine, manifest, folder), manifest, folder };
  }

  #start(build: Build): Promise<void> | undefined {
    if (this.#isDestroyed) throw new Error('This layout is destroyed. To build again, use reset() instead.');
    const generation = this.#generation;
    const unread = this.driver.skeletons.newAmong(build.skeletons);
    const loading = this.engine.spine.prepare(
      unread.map(({ version, binary, skeleton }) => ({ minor: minorOf(version), binary, skeleton })),
    );
    if (!loading) this.#build(build);
    return loading?.then(() => {
      if (generation === this.#generation) this.#build(build);
    });
  }

  #build(build: Build): void {
    const ids = this.driver.skeletons.add(build.skeletons);
    const texts = !this.textSettings && this.#settingsOf(build, 'texts');
    if (texts) this.textSettings = texts as TextSettings;
    const particles = !this.particleSettings && this.#settingsOf(build, 'particles');
    if (particles) this.particleSettings = particles as ParticleSettings;
    this.#addSpines(() => this.#builder.extend(ids), build);
  }

  #settingsOf({ manifest, folder }: Build, name: SettingsName): unknown {
    const file = manifest && ManifestParser.settings(manifest, name);
    if (file) return this.engine.assets.get(cacheKey(this.engine, file, folder));
    // An element loads its own settings, and must not pick up those of a game that shares its engine.
    if (this.#registry.delegate) return undefined;
    return ['', 'settings/'].map((path) => this.engine.assets.get(`${path}${name}.json`)).find(Boolean);
  }

  /** Creates spines and starts their animations. Without a `build` they play no `init`. */
  #addSpines(make: () => Instance[], build?: Build): void {
    const { registry, dispatcher } = this.driver;
    registry.deferPosing(() => {
      const spines = make();
      for (const hooks of registry.hooks) hooks.built?.(build?.manifest);
      if (build && !build.isAddition) void dispatcher.playState('init', {}, spines);
      if (build) void dispatcher.play(dispatcher.members('name', 'init', spines));
      for (const hooks of registry.hooks) hooks.started?.(spines);
    });
    registry.pose();
    if (this.#ticks)
      this.#stopTicking ??= this.engine.display.onTick?.(contained((seconds) => this.advance(seconds)));
  }
}

/** A scene composed by the names in its Spine exports. It is a container of its engine's Pixi. */
export type SpineLayoutCore<Types extends EngineTypes = EngineTypes> = Layout<Types> &
  Facade<Layout<Types>> &
  Types['container'];

export const SpineLayoutCore = /* @__PURE__ */ withFacade(Layout) as new <
  Types extends EngineTypes = EngineTypes,
>(
  options: SpineLayoutOptions<Types>,
) => SpineLayoutCore<Types>;
