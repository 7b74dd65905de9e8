import { checkRequest, type PlayRequest } from '../../playback/play-request.js';
import { unknownName, type Problem } from '../../shared/errors.js';
import type { Instance } from '../instance.js';
import type { Layout } from '../spine-layout-core.js';
import type { LayoutDeclaration, DeclaredSpine } from './declaration.js';
import { DeclaredInstances } from './declared-instances.js';

/** What one spine has been told so far. */
type ToldSpine = Pick<DeclaredSpine, 'skin' | 'animation' | 'loop' | 'speed'> & { sourceId: string };

/** What a layout has been told so far. It goes with a snapshot, so that the next build is told only what is new. */
export interface Told {
  states: readonly string[];
  disabledButtons?: readonly string[];
  modal?: string;
  spines: Map<string, ToldSpine>;
}

export interface ReconciledProject {
  /** How messages name it. */
  readonly file: string;
  readonly skeletonIds: readonly string[];
  warn(problem: Problem): void;
  /** Runs a change that makes, moves or destroys spines. */
  rearrange(change: () => void): void;
}

/**
 * Keeps a layout to its declaration, by telling it only what has changed. A name that the layout lacks is warned
 * of once, and leaves things as they were.
 */
export class LayoutReconciler {
  readonly told: Told;
  readonly instances: DeclaredInstances;

  readonly #layout: Layout;
  readonly #project: ReconciledProject;
  #skin = '';
  #strength: number | undefined;
  #texts = new Map<string, string>();
  #faults = new Map<string, Problem>();
  #hasBegun = false;

  constructor(layout: Layout, project: ReconciledProject, told: Told = { states: [], spines: new Map() }) {
    this.#layout = layout;
    this.#project = project;
    this.told = told;
    this.instances = new DeclaredInstances(layout, project);
  }

  follow(declaration: LayoutDeclaration): void {
    const known = this.#faults;
    const isOpening = !this.#hasBegun;
    const parts = new Map<string, DeclaredSpine>();
    this.#faults = new Map();
    this.#hasBegun = true;
    for (const part of declaration.spines) parts.set(part.spineId, { ...parts.get(part.spineId), ...part });
    if (declaration.pointerStrength !== this.#strength)
      this.#layout.pointer.strength = this.#strength = declaration.pointerStrength;
    this.#arrange([...parts.values()], declaration);
    this.#playStates(declaration.states, isOpening);
    this.#updateSpines(parts, declaration.skin);
    // Last, since their listeners run at once.
    this.#restrictInput(declaration);
    this.#writeTexts(declaration, isOpening);
    for (const [message, problem] of this.#faults) if (!known.has(message)) this.#project.warn(problem);
  }

  /** Plays over all else on one spine. On track 0 it stands in for the spine's declared animation. */
  async play(spineId: string, name: string, request: PlayRequest = {}): Promise<boolean> {
    const { animations, driver } = this.#layout;
    for (const problem of checkRequest(request)) this.#project.warn(problem);
    const spine = driver.registry.spines.get(spineId);
    if (!spine) return false;
    const { names } = spine.tracks;
    const named = names.all.get(name) ?? names.all.get(names.members('name', name)[0] ?? '');
    if (!named) {
      this.#project.warn(unknownName('animation', name, names.all.keys(), this.#nameOf(spineId)));
      return false;
    }
    const declared = request.track ? undefined : this.told.spines.get(spineId)?.animation;
    const replaces = declared ? names.members('name', declared) : [];
    const playing = spine.overlays.play(named, { ...request, mix: request.mix ?? animations.mix }, replaces);
    animations.resumeBySpineID(spineId);
    return playing;
  }

  stop(spineId: string, track?: number): void {
    const { registry } = this.#layout.driver;
    registry.spines.get(spineId)?.overlays.stop(track);
    registry.pose();
  }

  #arrange(parts: readonly DeclaredSpine[], declaration: LayoutDeclaration): void {
    const { instances } = this;
    if (!instances.differs(parts)) return;
    this.#project.rearrange(() => this.#welcome(instances.follow(parts), declaration));
    for (const fault of instances.faults) this.#faults.set(fault.message, fault);
  }

  /** Brings new spines to where they would be, had they been built with the rest. */
  #welcome(spines: readonly Instance[], declaration: LayoutDeclaration): void {
    const { animations, texts, driver } = this.#layout;
    const { dispatcher } = driver.parts;
    const declared = animations.activeStates().filter((name) => this.told.states.includes(name));
    void dispatcher.play([
      ...dispatcher.members('state', 'init', spines),
      ...dispatcher.members('name', 'init', spines),
      ...declared.flatMap((name) => dispatcher.members('state', name, spines)),
    ]);
    for (const { id } of spines) {
      this.told.spines.delete(id);
      texts.restore(declaration.texts.map(({ key, value }) => ({ spineID: id, key, value })));
    }
  }

  #playStates(wanted: readonly string[], isOpening: boolean): void {
    const before = this.told.states;
    if (wanted === before) return;
    const { animations } = this.#layout;
    const valid = animations.getStates();
    const states = wanted.filter((name) => this.#has('state', name, valid));
    const isWhole = states.length === wanted.length;
    if (!isWhole && !isOpening) return;
    this.told.states = isWhole ? wanted : states;
    for (const name of before) if (!states.includes(name)) void animations.stopState(name);
    for (const name of states) if (!before.includes(name)) void animations.playState(name);
  }

  #updateSpines(parts: ReadonlyMap<string, DeclaredSpine>, skin: string): void {
    const { driver, skins } = this.#layout;
    const { spines } = driver.registry;
    if (!skin || this.#has('skin', skin, [...skins.getAll()])) this.#skin = skin;
    for (const [id, { of }] of parts) if (!of && !spines.has(id)) this.#has('spine', id, [...spines.keys()]);
    for (const id of this.told.spines.keys()) if (!spines.has(id)) this.told.spines.delete(id);
    for (const [spineId, spine] of spines) {
      const part = parts.get(spineId);
      // An instance whose name is taken has been warned of, and leaves that spine alone.
      this.#updateSpine(spine, part && (!part.of || this.instances.has(spineId)) ? part : { spineId });
    }
  }

  #updateSpine(spine: Instance, part: DeclaredSpine): void {
    const { animations, skins } = this.#layout;
    const { spineId, skin, animation, speed } = part;
    const { sourceId, rig, tracks } = spine;
    const owner = this.#nameOf(spineId);
    const before = this.told.spines.get(spineId);
    const told: ToldSpine = before?.sourceId === sourceId ? before : { sourceId };
    this.told.spines.set(spineId, told);

    const common = rig.info.skins.includes(this.#skin) ? this.#skin : undefined;
    const isWrong = skin !== undefined && !this.#has('skin', skin, rig.info.skins, owner);
    const worn = isWrong ? (told.skin ?? common) : (skin ?? common);
    // A spine that code has made and dressed keeps that skin, until the layout's changes.
    if (told !== before && spine.dressed && skin === undefined) told.skin = worn;
    if (worn !== told.skin) {
      if (worn === undefined) skins.resetBySpineID(spineId);
      else skins.applyBySpineID(spineId, worn);
      told.skin = worn;
    }

    if (speed !== told.speed) animations.setSpineSpeed(spineId, (told.speed = speed) ?? 1);

    if (animation && !tracks.names.members('name', animation).length)
      this.#has('animation', animation, [...rig.info.animations.keys()], owner);
    else if (animation !== told.animation || part.loop !== told.loop) this.#animate(spine, part, told);
  }

  #animate({ id, tracks, overlays }: Instance, { animation, loop }: DeclaredSpine, told: ToldSpine): void {
    const { animations } = this.#layout;
    const named = (name: string | undefined) => (name ? tracks.names.members('name', name) : []);
    const playheads = new Map<string, number>();
    overlays.stop(0);
    for (const name of named(told.animation)) {
      const playback = tracks.find(name);
      if (playback?.running && animation === told.animation) playheads.set(name, playback.playhead);
      animations.reset(id, name);
    }
    for (const name of named(animation)) {
      void animations.play(id, name, false, { loop });
      const [playback, playhead] = [tracks.find(name), playheads.get(name)];
      if (playback && playhead) playback.time = playhead;
    }
    Object.assign(told, { animation, loop });
  }

  #restrictInput({ disabledButtons, modal }: LayoutDeclaration): void {
    const { told } = this;
    const { scene, driver } = this.#layout;
    const buttons = driver.buttons();
    for (const name of disabledButtons) {
      if (buttons.some((button) => button.isNamed(name))) continue;
      this.#has('button', name, [...new Set(buttons.map(({ key }) => key))]);
    }
    if (disabledButtons !== told.disabledButtons)
      scene.disabledButtons = told.disabledButtons = disabledButtons;
    if (modal && !this.#has('spine', modal, [...driver.registry.spines.keys()])) return;
    if (modal !== told.modal) scene.modal = (told.modal = modal) || undefined;
  }

  #writeTexts(declaration: LayoutDeclaration, isOpening: boolean): void {
    const { texts } = this.#layout;
    const before = this.#texts;
    const parts = new Map(declaration.texts.map((part) => [part.key, part]));
    this.#texts = new Map(Array.from(parts, ([key, { value }]) => [key, value]));
    for (const key of before.keys()) if (!parts.has(key)) texts.revert(key);
    for (const { key, value, seconds } of parts.values()) {
      if (!texts.has(key)) this.#has('text', key, [...new Set([...texts.getBySpine().values()].flat())]);
      else if (isOpening) void texts.seed(key, value);
      else if (value !== before.get(key))
        void texts.set(key, value, seconds ? { animate: true, duration: seconds * 1000 } : {});
    }
  }

  #nameOf(spineId: string): string {
    return `The spine "${spineId}" of ${this.#project.file}`;
  }

  #has(kind: string, name: string, valid: readonly string[], owner = this.#project.file): boolean {
    if (valid.includes(name)) return true;
    const problem = unknownName(kind, name, valid, owner);
    this.#faults.set(problem.message, problem);
    return false;
  }
}
