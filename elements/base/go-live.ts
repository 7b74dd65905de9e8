import { loadChunk } from '../../src/shared/errors.js';
import type { BaseElement } from './base-element.js';

/** Sets an element to work where it is, if that is not in the page, as `new Image()` loads there. */
export async function goLive(element: BaseElement): Promise<void> {
  // Most are put in the page in the same breath.
  await Promise.resolve();
  if (element.isLive) return;
  const { workDetached } = await loadChunk('elements outside the page', import('./detached.js'));
  workDetached(element);
}
