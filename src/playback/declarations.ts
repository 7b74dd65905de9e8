import { unknownName, type Problem } from '../shared/errors.js';
import { ANY, parseMixes, type Mix } from './mixes.js';
import { parseProgram, parseQueue, type Names, type Program } from './program.js';
import type { TrackPlan } from './track-queues.js';

/** A `<spine-track>`. The object stays the same as its values change. */
export interface DeclaredTrack extends Omit<TrackPlan, 'names'> {
  /** By default, the next free track above the earlier declarations. */
  readonly index: number | undefined;
  /** `aim`, or a queue. */
  readonly animation: string;
}

/** Parses the declared animations and mixes of one export. A text with an unknown name is ignored, with one warning. */
export class Declarations {
  readonly #info: Names;
  readonly #name: string;
  readonly #warn: (problem: Problem) => void;
  /** The last text of each declaration, and its last valid program. */
  readonly #parsed = new WeakMap<object, { text: string; program: Program }>();
  readonly #indexes = new WeakMap<DeclaredTrack, number>();

  constructor(info: Names, name: string, warn: (problem: Problem) => void) {
    this.#info = info;
    this.#name = name;
    this.#warn = warn;
  }

  /** Says whether the export has all of these animations, and warns if not. */
  has(...names: string[]): boolean {
    const { animations } = this.#info;
    const unknown = names.filter((name) => !animations.has(name));
    if (unknown.length) this.#warn(unknownName('animation', `${unknown[0]}`, animations.keys(), this.#name));
    return !unknown.length;
  }

  /** By track, with holes for those that nothing declares. */
  plans(program: string, once: boolean, tracks: readonly DeclaredTrack[]): (TrackPlan | undefined)[] {
    const plans: TrackPlan[] = this.#read(this, program, parseProgram).map((names) => ({ names, once }));
    for (const track of tracks) {
      let free = plans.length;
      while (tracks.some(({ index }) => index === free)) free++;
      const { index = free, animation, once, speed, alpha, additive, start } = track;
      const [names = []] = this.#read(track, animation, (text, info) => [parseQueue(text, info)]);
      plans[index] = { names, once, speed, alpha, additive, start };
      this.#indexes.set(track, index);
    }
    return plans;
  }

  indexOf(track: DeclaredTrack): number | undefined {
    return this.#indexes.get(track);
  }

  mixes(text: string): Mix[] {
    const refuse = (part: string) => {
      const message = `"${part}" is no mix. Write pairs with semicolons between, as in "run > jump: 0.05; * > idle: 0.4".`;
      this.#warn({ code: 'bad-attribute', message });
    };
    const mixes = parseMixes(text, this.#info, refuse);
    return mixes.filter(({ from, to }) => this.has(...[from, to].filter((name) => name !== ANY)));
  }

  #read(declarer: object, text: string, parse: typeof parseProgram): Program {
    const before = this.#parsed.get(declarer);
    if (text === before?.text) return before.program;
    const parsed = text ? parse(text, this.#info) : [];
    const program = this.has(...parsed.flat()) ? parsed : (before?.program ?? []);
    this.#parsed.set(declarer, { text, program });
    return program;
  }
}
