import type { SkeletonInfo } from '../../ports/index.js';
import { unknownName, type Problem } from '../../shared/errors.js';
import { AnimationIndex } from '../animations/names.js';
import type { Layout } from '../spine-layout-core.js';
import type { LayoutDeclaration, DeclaredSpine } from './declaration.js';

/** What one spine has been told so far. */
interface Told {
  skin?: string;
  animation?: string;
  speed?: number;
}

/**
 * Keeps a layout to its declaration, by telling it only what has changed. A name that the layout lacks is warned
 * of once, and leaves things as they were.
 */
export class LayoutReconciler {
  /** The declaration's states as last played. */
  states: readonly string[] = [];

  readonly #layout: Layout;
  readonly #file: string;
  readonly #warn: (problem: Problem) => void;
  readonly #told = new Map<string, Told>();
  #skin = '';
  #strength: number | undefined;
  #texts = new Map<string, string>();
  #faults = new Map<string, Problem>();
  #hasBegun = false;

  constructor(layout: Layout, file: string, warn: (problem: Problem) => void) {
    this.#layout = layout;
    this.#file = file;
    this.#warn = warn;
  }

  follow(declaration: LayoutDeclaration): void {
    const known = this.#faults;
    const isOpening = !this.#hasBegun;
    this.#faults = new Map();
    this.#hasBegun = true;
    if (declaration.pointerStrength !== this.#strength)
      this.#layout.pointer.strength = this.#strength = declaration.pointerStrength;
    this.#playStates(declaration.states, isOpening);
    this.#updateSpines(declaration);
    // Last, since their listeners run at once.
    this.#writeTexts(declaration, isOpening);
    for (const [message, problem] of this.#faults) if (!known.has(message)) this.#warn(problem);
  }

  #playStates(wanted: readonly string[], isOpening: boolean): void {
    if (wanted === this.states) return;
    const { animations } = this.#layout;
    const valid = animations.getStates();
    const states = wanted.filter((name) => this.#has('state', name, valid));
    const isWhole = states.length === wanted.length;
    if (!isWhole && !isOpening) return;
    const before = this.states;
    this.states = isWhole ? wanted : states;
    for (const name of before) if (!states.includes(name)) void animations.stopState(name);
    for (const name of states) if (!before.includes(name)) void animations.playState(name);
  }

  #updateSpines({ skin, spines }: LayoutDeclaration): void {
    const { driver, skins } = this.#layout;
    if (!skin || this.#has('skin', skin, [...skins.getAll()])) this.#skin = skin;
    const rigs = driver.rigs();
    const parts = new Map<string, DeclaredSpine>();
    for (const part of spines) {
      if (rigs.has(part.spineId)) parts.set(part.spineId, { ...parts.get(part.spineId), ...part });
      else this.#has('spine', part.spineId, [...rigs.keys()]);
    }
    for (const [spineId, { info }] of rigs) this.#updateSpine(parts.get(spineId) ?? { spineId }, info);
  }

  #updateSpine({ spineId, skin, animation, speed }: DeclaredSpine, info: SkeletonInfo): void {
    const { animations, skins } = this.#layout;
    const owner = `The spine "${spineId}" of ${this.#file}`;
    const told = this.#told.get(spineId) ?? {};
    this.#told.set(spineId, told);

    const common = info.skins.includes(this.#skin) ? this.#skin : undefined;
    const isWrong = skin !== undefined && !this.#has('skin', skin, info.skins, owner);
    const worn = isWrong ? (told.skin ?? common) : (skin ?? common);
    if (worn !== told.skin) {
      if (worn === undefined) skins.resetBySpineID(spineId);
      else skins.applyBySpineID(spineId, worn);
      told.skin = worn;
    }

    if (speed !== told.speed) animations.setSpineSpeed(spineId, (told.speed = speed) ?? 1);

    if (animation === told.animation) return;
    const named = (name: string | undefined) => (name ? AnimationIndex.of(info).members('name', name) : []);
    if (animation && !named(animation).length) {
      this.#has('animation', animation, [...info.animations.keys()], owner);
      return;
    }
    for (const name of named(told.animation)) animations.reset(spineId, name);
    for (const name of named(animation)) void animations.play(spineId, name);
    told.animation = animation;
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

  #has(kind: string, name: string, valid: readonly string[], owner = this.#file): boolean {
    if (valid.includes(name)) return true;
    const problem = unknownName(kind, name, valid, owner);
    this.#faults.set(problem.message, problem);
    return false;
  }
}
