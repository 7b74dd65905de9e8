import { unknownName } from '../../shared/errors.js';
import { Catalog } from '../catalog.js';
import type { Playback } from '../playback.js';
import { Blend, BlendPlayback } from './blend.js';
import type { BlendDefinition, Definition, StateDefinition } from './definition.js';
import { parseStops } from './stops.js';

/** A blend's cycle changes as its value eases, so an easing is stepped in at least this many slices. */
const SLICES_PER_EASING = 10;
const UNNAMED = { code: 'bad-attribute', message: 'A blend or a state needs a "name" to be played by.' };

/** The valid parts of a state, by name. */
interface State extends Record<'enter' | 'exit', string | undefined> {
  readonly definition: StateDefinition;
  readonly animation: string;
}

/**
 * A catalog with the names of `<spine-blend>` and `<spine-state>`. A definition hides an animation of its name, and a
 * state hides a blend. A blend's stops are always animations, and a state's parts are never states.
 */
export class DefinedCatalog extends Catalog {
  readonly #blends = new Map<string, Blend>();
  readonly #states = new Map<string, State>();

  /** A blend that `previous` has with the same stops is kept, and so goes on easing. */
  constructor(previous: Catalog, file: string, definitions: readonly Definition[]) {
    super(previous.info);
    const named = definitions.filter(({ name }) => name);
    for (const definition of definitions) if (!definition.name) definition.warn(UNNAMED);
    const animations = (this.animations = new Map(this.info.animations));
    for (const definition of named) if ('stops' in definition) this.#addBlend(definition, file, previous);
    for (const [name, { seconds }] of this.#blends) animations.set(name, seconds);
    for (const definition of named) if ('enter' in definition) this.#addState(definition, file);
    for (const [name, { animation }] of this.#states) animations.set(name, animations.get(animation) ?? 0);
  }

  override get easingStep(): number {
    let seconds = Infinity;
    for (const { isEasing, definition } of this.#blends.values())
      if (isEasing) seconds = Math.min(seconds, definition.smoothing / SLICES_PER_EASING);
    return seconds;
  }

  override createPlayback(name: string, track: number): Playback {
    const state = this.#states.get(name);
    const playback = this.#createPart(state?.animation ?? name, track);
    if (state) playback.state = name;
    return playback;
  }

  override expand(names: readonly string[]): string[] {
    const parts = names.flatMap((name) => this.#partsOf(name));
    const stopsOf = (part: string) => this.#blends.get(part)?.stops.map(({ animation }) => animation);
    return [...new Set(parts.flatMap((part) => stopsOf(part) ?? part))];
  }

  override signatureOf(name: string): string | undefined {
    const part = this.#states.get(name)?.animation ?? name;
    const blend = this.#blends.get(part);
    return blend || this.#states.has(name) ? `${part} ${blend?.id}` : undefined;
  }

  override transition(current: Playback | undefined, next: Playback | undefined): Playback | undefined {
    const isUnderWay = current?.transition !== undefined && !current.finished;
    if (current?.transition === 'exit') return isUnderWay ? current : this.#createTransition(next, 'enter');
    if (current?.state === next?.state) return isUnderWay ? current : undefined;
    return this.#createTransition(current, 'exit') ?? this.#createTransition(next, 'enter');
  }

  override advance(seconds: number, playbacks: readonly Playback[]): void {
    for (const blend of this.#blends.values()) blend.advance(seconds);
    for (const [name, { definition }] of this.#states)
      definition.setActive(playbacks.some(({ state }) => state === name));
  }

  #addBlend(definition: BlendDefinition, file: string, previous: Catalog): void {
    const stops = parseStops(definition.stops, this.info, file, (problem) => definition.warn(problem));
    const known = #blends in previous ? previous.#blends.get(definition.name) : undefined;
    const isSame = known?.definition === definition && JSON.stringify(known.stops) === JSON.stringify(stops);
    if (stops.length)
      this.#blends.set(definition.name, isSame ? known : new Blend(definition, stops, this.info));
  }

  #addState(definition: StateDefinition, file: string): void {
    const { name } = definition;
    const known = (part: string) => {
      if (this.animations.has(part)) return part;
      if (part) definition.warn(unknownName('animation', part, this.animations.keys(), file));
      return undefined;
    };
    const [enter, animation, exit] = [definition.enter, definition.animation || name, definition.exit].map(
      known,
    );
    if (animation) this.#states.set(name, { definition, enter, animation, exit });
  }

  #partsOf(name: string): string[] {
    const state = this.#states.get(name);
    return state ? [state.animation, state.enter ?? [], state.exit ?? []].flat() : [name];
  }

  #createPart(name: string, track: number): Playback {
    const blend = this.#blends.get(name);
    return blend ? new BlendPlayback(blend, track) : super.createPlayback(name, track);
  }

  /** The entrance or the exit of a playback's state, with that playback's options. */
  #createTransition(of: Playback | undefined, transition: 'enter' | 'exit'): Playback | undefined {
    const name = this.#states.get(of?.state ?? '')?.[transition];
    if (!of || name === undefined) return undefined;
    const { state, alpha, additive } = of;
    // A track that stands still would never get past its exit.
    const speed = of.speed || 1;
    const mix = transition === 'enter' ? of.mix : undefined;
    const part = this.#createPart(name, of.track);
    return Object.assign(part, { state, transition, speed, alpha, additive, mix });
  }
}
