import { loadChunk, type Problem } from '../../src/shared/errors.js';
import type { BaseElement } from './base-element.js';
import { reportProblem } from './report.js';

/** Begins a feature on an element, until the signal aborts. What it returns hears of each change of attributes. */
export type StartFeature<Owner, Place> = (
  owner: Owner,
  signal: AbortSignal,
  place: Place,
) => (() => void) | undefined;

interface Run {
  readonly place: object;
  readonly ending: AbortController;
  update?: () => void;
}

const fetching = new Set<Promise<void>>();

/** Hands over code that an element has asked for, once it is there. A failure is reported on the element. */
export function fetchCode<Code>(
  owner: BaseElement,
  what: string,
  loading: Promise<Code>,
  use: (code: Code) => void,
): Promise<void> {
  const task = loadChunk(what, loading)
    .then(use, (problem: Problem) => reportProblem(owner, problem))
    .finally(() => fetching.delete(task));
  fetching.add(task);
  return task;
}

/** Resolves once all the code that has been asked for is in use. Gives nothing when there is none to wait for. */
export function codeFetched(): Promise<unknown> | undefined {
  return fetching.size ? Promise.all(fetching).then(codeFetched) : undefined;
}

/** Something that few elements do, whose code is downloaded when the first asks for it. */
export class Feature<Owner extends BaseElement, Place extends object = object> {
  readonly #what: string;
  readonly #load: () => Promise<{ start: StartFeature<Owner, Place> }>;
  readonly #runs = new WeakMap<Owner, Run>();
  #start: StartFeature<Owner, Place> | undefined;

  constructor(what: string, load: () => Promise<{ start: StartFeature<Owner, Place> }>) {
    this.#what = what;
    this.#load = load;
  }

  /**
   * Keeps it going for an element in one place, such as a stage. It starts anew in another, and ends with none.
   * Gives a promise if it has to wait for its code.
   */
  keep(owner: Owner, place: Place | undefined): Promise<void> | undefined {
    const before = this.#runs.get(owner);
    if (place === before?.place) return void before?.update?.();
    before?.ending.abort();
    if (!place) return void this.#runs.delete(owner);

    const run: Run = { place, ending: new AbortController() };
    const { signal } = run.ending;
    this.#runs.set(owner, run);
    const begin = () => {
      if (!signal.aborted) (run.update = this.#start?.(owner, signal, place))?.();
    };
    if (this.#start) return void begin();
    return fetchCode(owner, this.#what, this.#load(), ({ start }) => {
      this.#start = start;
      begin();
    });
  }
}
