import { checkRequest, type PlayRequest } from '../../playback/play-request.js';
import { unknownName, type Problem } from '../../shared/errors.js';
import type { Actor } from '../../stage/actor.js';
import type { Instance } from '../instance.js';
import { placesIn, type Place } from '../scene/places.js';
import type { Layout } from '../spine-layout-core.js';
import type { LayoutDeclaration, DeclaredSpine, DeclaredText } from './declaration.js';
import { DeclaredInstances } from './declared-instances.js';

/** The declared values that have been applied to one spine. */
type AppliedSpine = Pick<DeclaredSpine, 'skin' | 'animation' | 'loop' | 'speed'> & { sourceId: string };

/** The declared values that have been applied. A rebuild keeps them, and then applies only what has changed. */
export interface AppliedDeclaration {
  states: readonly string[];
  disabledButtons?: readonly string[];
  modal?: string;
  spines: Map<string, AppliedSpine>;
}

/** Applies the changes in a declaration to a layout. An unknown name gives one warning, and changes nothing. */
export class LayoutReconciler {
  readonly instances: DeclaredInstances;
  /** Where the build put each spine. */
  readonly homes: ReadonlyMap<string, Place>;

  /** The project's name in messages. */
  readonly #file: string;
  #skin = '';
  #strength: number | undefined;
  #texts = new Map<string, DeclaredText>();
  #problems = new Map<string, Problem>();
  #hasApplied = false;

  constructor(
    readonly layout: Layout,
    private readonly actor: Actor,
    private readonly warn: (problem: Problem) => void,
    readonly applied: AppliedDeclaration = { states: [], spines: new Map() },
  ) {
    this.#file = actor.name;
    this.instances = new DeclaredInstances(layout, this.#file);
    this.homes = placesIn(layout.driver.registry);
  }

  apply(declaration: LayoutDeclaration): void {
    const known = this.#problems;
    const isFirst = !this.#hasApplied;
    const parts = new Map<string, DeclaredSpine>();
    this.#problems = new Map();
    this.#hasApplied = true;
    for (const part of declaration.spines) parts.set(part.spineId, { ...parts.get(part.spineId), ...part });
    if (declaration.pointerStrength !== this.#strength)
      this.layout.pointer.strength = this.#strength = declaration.pointerStrength;
    this.#arrange([...parts.values()], declaration);
    this.#playStates(declaration.states, isFirst);
    this.#updateSpines(parts, declaration.skin);
    // These two come last, since they call event listeners synchronously.
    this.#restrictInput(declaration);
    this.#writeTexts(declaration, isFirst);
    for (const [message, problem] of this.#problems) if (!known.has(message)) this.warn(problem);
  }

  /** Plays above a spine's states. On track 0 the animation replaces the spine's declared one. */
  async play(spineId: string, name: string, request: PlayRequest = {}): Promise<boolean> {
    const { animations, driver } = this.layout;
    for (const problem of checkRequest(request)) this.warn(problem);
    const spine = driver.registry.spines.get(spineId);
    if (!spine) return false;
    const { names } = spine.tracks;
    const named = names.all.get(name) ?? names.all.get(names.members('name', name)[0] ?? '');
    if (!named) {
      this.warn(unknownName('animation', name, names.all.keys(), this.#nameOf(spineId)));
      return false;
    }
    const declared = request.track ? undefined : this.applied.spines.get(spineId)?.animation;
    const replaces = declared ? names.members('name', declared) : [];
    const playing = spine.overlays.play(named, { ...request, mix: request.mix ?? animations.mix }, replaces);
    animations.resumeBySpineID(spineId);
    return playing;
  }

  stop(spineId: string, track?: number): void {
    const { registry } = this.layout.driver;
    registry.spines.get(spineId)?.overlays.calls.stop(track);
    registry.pose();
  }

  #arrange(parts: readonly DeclaredSpine[], declaration: LayoutDeclaration): void {
    const { instances } = this;
    if (!instances.needsUpdate(parts)) return;
    // The children that hang on slots find them again before the next picture.
    this.actor.lists?.unhang();
    this.#initialize(instances.apply(parts), declaration);
    this.actor.repose();
    for (const problem of instances.problems) this.#note(problem);
  }

  /** Gives new spines the `init`, states and texts that they would have had from the first build. */
  #initialize(spines: readonly Instance[], declaration: LayoutDeclaration): void {
    const { animations, texts, driver } = this.layout;
    const { dispatcher } = driver;
    const declared = animations.activeStates().filter((name) => this.applied.states.includes(name));
    void dispatcher.play([
      ...dispatcher.members('state', 'init', spines),
      ...dispatcher.members('name', 'init', spines),
      ...declared.flatMap((name) => dispatcher.members('state', name, spines)),
    ]);
    for (const { id } of spines) {
      this.applied.spines.delete(id);
      texts.restore(declaration.texts.map(({ key, value }) => ({ spineID: id, key, value })));
    }
  }

  #playStates(wanted: readonly string[], isFirst: boolean): void {
    const before = this.applied.states;
    if (wanted === before) return;
    const { animations } = this.layout;
    const valid = animations.getStates();
    const states = wanted.filter((name) => this.#has('state', name, valid));
    const isWhole = states.length === wanted.length;
    if (!isWhole && !isFirst) return;
    this.applied.states = isWhole ? wanted : states;
    for (const name of before) if (!states.includes(name)) void animations.stopState(name);
    for (const name of states) if (!before.includes(name)) void animations.playState(name);
  }

  #updateSpines(parts: ReadonlyMap<string, DeclaredSpine>, skin: string): void {
    const { driver, skins } = this.layout;
    const { spines } = driver.registry;
    if (!skin || this.#has('skin', skin, [...skins.getAll()])) this.#skin = skin;
    for (const [id, { of }] of parts) if (!of && !spines.has(id)) this.#has('spine', id, [...spines.keys()]);
    for (const id of this.applied.spines.keys()) if (!spines.has(id)) this.applied.spines.delete(id);
    for (const [spineId, spine] of spines) {
      const part = parts.get(spineId);
      // An instance with `of` whose name was taken has caused a warning. It must not change the spine of that name.
      this.#updateSpine(spine, part && (!part.of || this.instances.has(spineId)) ? part : { spineId });
    }
  }

  #updateSpine(spine: Instance, part: DeclaredSpine): void {
    const { animations, skins } = this.layout;
    const { spineId, skin, animation, speed } = part;
    const { sourceId, rig, tracks } = spine;
    const owner = this.#nameOf(spineId);
    const before = this.applied.spines.get(spineId);
    const applied: AppliedSpine = before?.sourceId === sourceId ? before : { sourceId };
    this.applied.spines.set(spineId, applied);

    const common = rig.info.skins.includes(this.#skin) ? this.#skin : undefined;
    const isWrong = skin !== undefined && !this.#has('skin', skin, rig.info.skins, owner);
    const worn = isWrong ? (applied.skin ?? common) : (skin ?? common);
    // A spine that code has made and dressed keeps that skin, until the layout's skin changes.
    if (applied !== before && spine.dressed && skin === undefined) applied.skin = worn;
    if (worn !== applied.skin) {
      if (worn === undefined) skins.resetBySpineID(spineId);
      else skins.applyBySpineID(spineId, worn);
      applied.skin = worn;
    }

    if (speed !== applied.speed) animations.setSpineSpeed(spineId, (applied.speed = speed) ?? 1);

    if (animation && !tracks.names.members('name', animation).length)
      this.#has('animation', animation, [...rig.info.animations.keys()], owner);
    else if (animation !== applied.animation || part.loop !== applied.loop)
      this.#animate(spine, part, applied);
  }

  #animate(
    { id, tracks, overlays }: Instance,
    { animation, loop }: DeclaredSpine,
    applied: AppliedSpine,
  ): void {
    const { animations } = this.layout;
    const named = (name: string | undefined) => (name ? tracks.names.members('name', name) : []);
    const playheads = new Map<string, number>();
    overlays.calls.stop(0);
    for (const name of named(applied.animation)) {
      const playback = tracks.find(name);
      if (playback?.running && animation === applied.animation) playheads.set(name, playback.playhead);
      animations.reset(id, name);
    }
    for (const name of named(animation)) {
      void animations.play(id, name, false, { loop });
      const [playback, playhead] = [tracks.find(name), playheads.get(name)];
      if (playback && playhead) playback.time = playhead;
    }
    Object.assign(applied, { animation, loop });
  }

  #restrictInput({ disabledButtons, modal }: LayoutDeclaration): void {
    const { applied } = this;
    const { scene, driver } = this.layout;
    for (const name of disabledButtons) this.#note(driver.buttons.checkName(name, this.#file));
    if (disabledButtons !== applied.disabledButtons)
      scene.disabledButtons = applied.disabledButtons = disabledButtons;
    if (modal && !this.#has('spine', modal, [...driver.registry.spines.keys()])) return;
    if (modal !== applied.modal) scene.modal = (applied.modal = modal) || undefined;
  }

  #writeTexts(declaration: LayoutDeclaration, isFirst: boolean): void {
    const { texts } = this.layout;
    const before = this.#texts;
    const parts = (this.#texts = new Map(declaration.texts.map((part) => [part.key, part])));
    for (const key of before.keys()) if (!parts.has(key)) texts.revert(key);
    for (const { key, value, seconds } of parts.values()) {
      if (!texts.has(key)) this.#has('text', key, [...new Set([...texts.getBySpine().values()].flat())]);
      else if (isFirst) void texts.seed(key, value);
      else if (value !== before.get(key)?.value)
        void texts.set(key, value, seconds ? { animate: true, duration: seconds * 1000 } : {});
    }
  }

  #nameOf(spineId: string): string {
    return `The spine "${spineId}" of ${this.#file}`;
  }

  #has(kind: string, name: string, valid: readonly string[], owner = this.#file): boolean {
    const isValid = valid.includes(name);
    if (!isValid) this.#note(unknownName(kind, name, valid, owner));
    return isValid;
  }

  #note(problem: Problem | undefined): void {
    if (problem) this.#problems.set(problem.message, problem);
  }
}
