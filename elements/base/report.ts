import type { Problem } from '../../src/shared/errors.js';
import type { BaseElement } from './base-element.js';

/** Fifty elements that share a file share its error too, and the console logs it once. */
const logged = new WeakSet<Problem>();

export function reportProblem(element: BaseElement, problem: Problem, url = problem.url): void {
  const { code, message } = problem;
  // What a callback threw has already gone to `reportError`.
  if (code !== 'callback' && !logged.has(problem)) console.error(`spine-stage: ${message}`);
  logged.add(problem);
  element.emit('spine-error', url ? { code, message, url } : { code, message });
}
