import type { Problem } from '../../src/shared/errors.js';
import type { Lazy } from '../../src/shared/lazy.js';
import type { BaseElement } from './base-element.js';
import { reportProblem } from './report.js';

/** Starts a feature on an element, until the signal aborts. The function that it returns runs on each change of attributes. */
export type StartFeature<Owner, Context> = (
  owner: Owner,
  signal: AbortSignal,
  context: Context,
) => (() => void) | undefined;

interface Run {
  readonly context: object;
  readonly document: Document;
  readonly ending: AbortController;
  update?: () => void;
}

/** Uses a lazy module: at once if it is there, and otherwise before the element is ready. The element reports a failure. */
export function withCode<Module>(
  element: BaseElement,
  code: Lazy<Module>,
  use: (module: Module) => void,
): void {
  if (code.module) use(code.module);
  else element.waitFor(code.load().then(use, (problem: Problem) => reportProblem(element, problem)));
}

/** Something that few elements do, such as `controls`: a lazy module whose `start` runs for each of those elements. */
export class Feature<Owner extends BaseElement, Context extends object = object> {
  readonly #code: Lazy<{ start: StartFeature<Owner, Context> }>;
  readonly #runs = new WeakMap<Owner, Run>();

  constructor(code: Lazy<{ start: StartFeature<Owner, Context> }>) {
    this.#code = code;
  }

  /** Keeps the feature running in a context, such as a stage. It restarts in another context or document, and ends with none. */
  keep(owner: Owner, context: Context | undefined): void {
    const before = this.#runs.get(owner);
    if (before && context === before.context && owner.ownerDocument === before.document)
      return before.update?.();
    before?.ending.abort();
    if (!context) return void this.#runs.delete(owner);

    const run: Run = { context, document: owner.ownerDocument, ending: new AbortController() };
    const { signal } = run.ending;
    this.#runs.set(owner, run);
    withCode(owner, this.#code, ({ start }) => {
      if (!signal.aborted) (run.update = start(owner, signal, context))?.();
    });
  }
}
