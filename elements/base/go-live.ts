import { lazy } from '../../src/shared/lazy.js';
import type { BaseElement } from './base-element.js';
import { flushUpdates } from './updates.js';

const detached = lazy('elements outside the page', () => import('./detached.js'));

/** Makes an element load and draw even if it is not in the page, as `new Image()` does. */
export async function goLive(element: BaseElement): Promise<void> {
  // Most elements are put in the page by the same script, before this microtask.
  await Promise.resolve();
  if (!element.isLive) (await detached.load()).workDetached(element);
  flushUpdates();
}
