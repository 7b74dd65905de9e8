import { unknownName, type Problem } from '../src/shared/errors.js';
import { lazy } from '../src/shared/lazy.js';
import { LayoutActor } from '../src/layout/actor/layout-actor.js';
import type { LayoutFrame } from '../src/layout/actor/staged-layout.js';
import type { LayoutDeclaration, DeclaredSpine, DeclaredText } from '../src/layout/actor/declaration.js';
import type { SpineLayoutCore } from '../src/layout/spine-layout-core.js';
import { speculative, type Lease } from '../src/loading/lease.js';
import type { LoadedProject } from '../src/layout/loading/load-project.js';
import type { TextOptions } from '../src/layout/texts/texts-controller.js';
import type { Point } from '../src/ports/index.js';
import { pathsOf } from '../src/stage/rig-parts.js';
import { locateBone, type BoneOptions } from '../src/stage/locate-bone.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { Changes } from './base/base-element.js';
import { DrawableElement } from './base/drawable-element.js';
import type { Info } from './base/events.js';
import { reportProblem } from './base/report.js';
import type { LoadRequest } from './base/source-owner.js';
import { adoptStyles } from './base/styles.js';
import { afterFlush, flushUpdates, isFlushing } from './base/updates.js';
import { keepInertia } from './features/inertia.js';
import { DeclaredChildren } from './spine-layout/declared-children.js';
import type * as Input from './spine-layout/input.js';
import { labels, settings } from './spine-layout/kinds.js';

export interface SetTextOptions extends TextOptions {
  /** Seconds for a count. Default 0.5. */
  duration?: number;
}

const loading = lazy('loading layouts', () => import('../src/layout/loading/load-project.js'));
const inputCode = lazy("a layout's buttons", () => import('./spine-layout/input.js'));

/** Defers a task while attributes are being applied, since a listener could change them again. */
function afterUpdate(task: () => void): void {
  if (isFlushing()) afterFlush(task);
  else task();
}

/**
 * A whole interactive scene, composed by the names in its Spine exports.
 *
 * @tag spine-layout
 * @slot - `<spine-instance>`, `<spine-text name>`, `<spine-bone>`, `<spine-slot>`, `<spine-html>` and drawable elements.
 * @csspart button - The focusable `<button>` over each of its buttons, which shows only its focus ring.
 * @fires spine-event - A timeline, a button, a text or `playEvent` raised an event.
 * @fires spine-start - An animation began.
 * @fires spine-loop - A loop finished a cycle.
 * @fires spine-complete - An animation that does not loop reached its end.
 * @fires spine-sound - A timeline asked for a sound. Cancelling it silences the built-in player.
 */
export class SpineLayoutElement extends DrawableElement<LoadedProject> {
  /** @internal */
  static override readonly tag = 'spine-layout';

  /** A Pixi or AssetPack manifest, or the root skeleton. */
  @attribute(kinds.url, '') declare src: string;
  /** The entry skeleton. By default `root` in a manifest, and otherwise the one in `src`. */
  @attribute(kinds.text, '') declare root: string;
  /** Slots that start with `spine_` and one of these stay empty. */
  @attribute(kinds.names, []) declare skipAttaching: readonly string[];
  /** States, with spaces between. One that is added is played, and one that is removed is stopped. */
  @attribute(kinds.names, []) declare state: readonly string[];
  /** The skin of every spine that has it. */
  @attribute(kinds.text, '') declare skin: string;
  /** Buttons that take no input and play their `disabled` animation: keys, or `spineId/key`, with spaces between. */
  @attribute(kinds.names, []) declare disabledButtons: readonly string[];
  /** A spine's id. Only the buttons within that spine take input, and the focus stays among them. */
  @attribute(kinds.text, '') declare modal: string;
  /** What a screen reader calls each button, as JSON by key or by `spineId/key`. */
  @attribute(labels, {}) declare buttonLabels: Readonly<Record<string, string>>;
  /** Silences the layout's built-in sound. */
  @attribute(kinds.flag, false) declare muted: boolean;
  /** The volume of the layout's built-in sound, from 0 to 1. */
  @attribute(kinds.fraction, 1) declare volume: number;
  /** How far the `_followPointer` bones go: 0 stays at setup, and 1 reaches the pointer. */
  @attribute(kinds.number, 1) declare pointerStrength: number;
  /** How strongly moving the layout, or its box, affects its physics constraints. 0 turns that off. */
  @attribute(kinds.notNegative, 1) declare inertia: number;
  /** Which of the states `landscape` and `portrait` plays. `auto` goes by the stage's box. */
  @attribute(kinds.oneOf('auto', 'landscape', 'portrait', 'off'), 'auto')
  declare orientation: 'auto' | 'landscape' | 'portrait' | 'off';
  /** URLs by page name, as JSON, for pages that a bundler has renamed. */
  @attribute(kinds.urlsByName) declare images: Readonly<Record<string, string>> | undefined;
  /** A URL or JSON, in place of the project's `texts.json`. */
  @attribute(settings, '') declare texts: string | object;
  /** A URL or JSON, in place of the project's `particles.json`. */
  @attribute(settings, '') declare particles: string | object;
  /** The folder of the bitmap fonts that no manifest lists. */
  @attribute(kinds.url, '') declare fonts: string;
  /** The folder of the sounds that no manifest lists. */
  @attribute(kinds.url, '') declare sounds: string;
  /** What is framed: the root export's `declared` size, what is `current`ly drawn, or `x y width height`. */
  @attribute(kinds.either(kinds.oneOf('declared', 'current'), kinds.rect), 'declared')
  declare bounds: LayoutFrame;
  /**
   * Plays its spines from pre-sampled frames, shared between instances. By default only crowds do, where the
   * difference is invisible. `false` turns it off.
   */
  @attribute(kinds.flag) declare baked: boolean | undefined;

  readonly actor = new LayoutActor();

  readonly #buttonHolder = Object.assign(document.createElement('div'), { className: 'buttons' });
  readonly #children = new DeclaredChildren();
  #errors: Problem[] = [];
  #buttons: Input.FocusableButtons | undefined;
  #leaveStage: (() => void) | undefined;

  constructor() {
    super();
    this.actor.layoutListener = {
      event: (event) => afterUpdate(() => this.emit('spine-event', event)),
      playback: (type, playback) => this.emit(`spine-${type}`, playback),
      sound: ({ spineID, ...sound }) => this.emit('spine-sound', { ...sound, spineId: spineID }, true),
      error: (problem) => {
        if (problem.code === 'network') this.retryWhenOnline();
        if (problem.code !== 'callback') this.#showErrors([...this.#errors, problem]);
        afterUpdate(() => reportProblem(this, problem));
      },
    };
  }

  /** The core object, once it is built. A change of Pixi, `src` or `root` makes a new one. */
  get layout(): SpineLayoutCore | undefined {
    flushUpdates();
    return this.actor.layout;
  }

  /** The ids of its spines, in the order they were built. */
  get spineIds(): string[] {
    return [...(this.layout?.spines.keys() ?? [])];
  }

  /** The names of the states that its spines have. */
  get states(): string[] {
    return this.layout?.animations.getStates() ?? [];
  }

  /** The states played and not stopped since, oldest first, except `init` and the orientations. */
  get activeStates(): string[] {
    return this.layout?.animations.activeStates() ?? [];
  }

  /** The names of the skins that its spines have. */
  get skins(): string[] {
    return [...(this.layout?.skins.getAll() ?? [])];
  }

  /** The names of its slots, as `spineId/slot`. */
  get slots(): string[] {
    flushUpdates();
    return pathsOf(this.actor, 'slot');
  }

  /** The names of its bones, as `spineId/bone`. */
  get bones(): string[] {
    flushUpdates();
    return pathsOf(this.actor, 'bone');
  }

  /** The Pixi and renderer that draw it, the root's Spine version, and the runtime that read it. */
  override get info(): Info {
    const { layout, actor } = this;
    // The root comes first, if there is one.
    const [first] = actor.source?.exports.values() ?? [];
    const [view] = layout?.spines.values() ?? [];
    const spine = first?.version;
    const runtime = view && layout?.engine.spine.runtimeOf(view)?.minor;
    return { ...super.info, ...(spine && { spine }), ...(runtime && { runtime }) };
  }

  /** Plays a state on every spine that has it. It waits for the load, and resolves after one pass. */
  playState(name: string, options?: { restart?: boolean }): Promise<void> {
    return this.whenBuilt(({ animations }) => this.#hasState(name) && animations.playState(name, options));
  }

  /** Stops a state, and returns what it animates to the setup pose. It waits for the load. */
  stopState(name: string): Promise<void> {
    return this.whenBuilt(({ animations }) => this.#hasState(name) && animations.stopState(name));
  }

  /** Raises an event and plays its animations. It waits for the load, and resolves after one pass. */
  playEvent(name: string, payload?: object): Promise<void> {
    return this.whenBuilt(({ animations }) => animations.playEvent(name, undefined, payload));
  }

  /** Writes a text. It waits for the load, and resolves when the value is shown or replaced. */
  setText(key: string, value: string | number, options?: SetTextOptions): Promise<void> {
    const duration = options?.duration === undefined ? undefined : options.duration * 1000;
    return this.whenBuilt(({ texts }) => texts.set(key, value, { ...options, duration }));
  }

  /** The string that a text shows now. During a count, that is an intermediate number. */
  getText(key: string): string | undefined {
    return this.layout?.texts.getVal(key);
  }

  /** Presses and releases every button of that key, and says whether there is one that takes input. */
  press(key: string): boolean {
    const { layout } = this;
    const problem = layout?.driver.buttons.checkName(key, this.actor.name);
    if (problem) this.warn(problem);
    return layout?.scene.press(key) ?? false;
  }

  /** Where a bone is drawn, in the layout's own units. Without an id, on the first spine that has it. `space: 'world'` gives the world's units. */
  bonePosition(bone: string, spineId?: string | BoneOptions, options?: BoneOptions): Point | undefined {
    flushUpdates();
    return typeof spineId === 'object'
      ? locateBone(this.actor, bone, spineId)
      : locateBone(this.actor, bone, options, spineId);
  }

  /** Calls back once the scene is built: at once if it already is, and never if the load fails. @internal */
  async whenBuilt(act: (layout: SpineLayoutCore) => unknown): Promise<void> {
    if (!this.layout || this.awaitsSource) await this.whenLoaded();
    const { layout } = this;
    if (layout) await act(layout);
  }

  /** Sets a child's declaration for one spine. `undefined` removes it. @internal */
  bindSpine(child: Element, part: DeclaredSpine | undefined): void {
    const children = this.#children;
    if (part?.of) children.need(part.of, !this.awaitsSource && this.actor.source?.exports.has(part.of));
    if (children.set(children.spines, child, part)) this.requestUpdate();
  }

  /** Sets a child's declaration for one text. `undefined` removes it. @internal */
  bindText(child: Element, part: DeclaredText | undefined): void {
    if (this.#children.set(this.#children.texts, child, part)) this.requestUpdate();
  }

  /** @internal */
  override get sourceKey(): readonly unknown[] | undefined {
    const { src, root, texts, particles, fonts, images } = this;
    return src ? [src, root, texts, particles, fonts, images, this.#children.lateSkeletons] : undefined;
  }

  /** @internal */
  override get loadsSpine(): boolean {
    return true;
  }

  /** @internal */
  override async load(request: LoadRequest): Promise<Lease<LoadedProject>> {
    const { src, root, texts, particles, fonts, images: pages } = this;
    this.#children.isListTaken = false;
    void speculative(this.actor.preload());
    const [{ loadProject }] = await Promise.all([loading.load(), inputCode.load()]);
    const replaces = request.fresh ? this.actor.source : undefined;
    // The children have declared their skeletons by now.
    const skeletons = [...this.#children.skeletons];
    this.#children.isListTaken = true;
    return loadProject(src, { ...request, root, skeletons, texts, particles, fonts, pages, replaces });
  }

  /** @internal */
  override show(project: LoadedProject | undefined): void {
    if (project) this.host.box.measure();
    if (project && !this.#leaveStage) this.#listen();
    this.#showErrors([]);
    this.#applySoundSettings();
    this.actor.show(project, this.#declaration());
  }

  /** @internal */
  built(): void {
    keepInertia(this);
  }

  protected override relocate(): void {
    this.#leaveStage?.();
    this.#leaveStage = undefined;
    super.relocate();
    this.#buttons?.update();
    this.#listen();
  }

  protected override apply(changes: Changes<this>): void {
    super.apply(changes);
    const { actor } = this;
    if (changes.has('src')) this.#children.forgetUnusedSkeletons();
    keepInertia(this);
    if (changes.has('bounds')) actor.frame = this.bounds;
    actor.baked = this.baked;
    if (changes.has('muted', 'volume', 'sounds')) this.#applySoundSettings();
    const isDeclarationDirty =
      this.#children.isDirty ||
      changes.has('state', 'skin', 'orientation', 'modal') ||
      changes.has('skipAttaching', 'pointerStrength', 'disabledButtons');
    this.#children.isDirty = false;
    if (isDeclarationDirty && !(this.awaitsSource && actor.source)) actor.declaration = this.#declaration();
    if (changes.has('disabledButtons', 'modal', 'buttonLabels')) this.#buttons?.refresh();
  }

  protected override createContent(): Element[] {
    return [this.#buttonHolder, ...super.createContent()];
  }

  #listen(): void {
    const input = inputCode.module;
    if (!input || !this.isLive) return;
    const buttons = (this.#buttons ??= new input.FocusableButtons(this, this.#buttonHolder));
    const { host } = this;
    adoptStyles(this, input.buttonStyles);
    const stopRouting = input.routePointers(this, this.actor, host);
    const stopPlacing = host.stage.stepped.add(() => buttons.update());
    this.#showErrors(this.#errors);
    this.#leaveStage = () => {
      stopRouting();
      stopPlacing();
      host.loads.noteFlaws(this, []);
    };
  }

  #declaration(): LayoutDeclaration {
    const { state: states, skin, orientation, pointerStrength, skipAttaching, disabledButtons, modal } = this;
    const declared = { states, skin, orientation, pointerStrength, skipAttaching, disabledButtons, modal };
    const { spines, texts } = this.#children;
    return { ...declared, spines: [...spines.values()], texts: [...texts.values()] };
  }

  #applySoundSettings(): void {
    const { muted, volume } = this;
    const stage = this.stageParent?.host.element;
    this.actor.soundSettings = {
      muted,
      musicLevel: volume,
      fxLevel: volume,
      folder: this.sounds || undefined,
      crossOrigin: this.crossOrigin ?? stage?.crossOrigin,
      resolveUrl: this.resolveUrl ?? stage?.resolveUrl,
    };
  }

  #showErrors(errors: Problem[]): void {
    this.#errors = errors;
    if (this.isLive) this.host.loads.noteFlaws(this, errors);
  }

  #hasState(name: string): boolean {
    const { states } = this;
    const has = states.includes(name);
    if (!has) this.warn(unknownName('state', name, states, this.actor.name));
    return has;
  }
}
