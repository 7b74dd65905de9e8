import { speculative } from '../../src/loading/lease.js';
import { lazy } from '../../src/shared/lazy.js';
import type { BaseElement } from '../base/base-element.js';
import { isUnimported, TAGS } from '../base/tags.js';
import { pathOf } from '../base/tree.js';

const warning = lazy('explaining a missing import', () => import('./warn-unimported.js'));

/** Looks in and around a stage for tags of ours that were never imported. */
export function watchUnimportedTags(stage: BaseElement): MutationObserver | undefined {
  if (TAGS.every((tag) => customElements.get(tag))) return undefined;
  const check = () => {
    const found = [...pathOf(stage), ...stage.querySelectorAll(':not(:defined)')].filter(isUnimported);
    if (found.length) void speculative(warning.load().then(({ warnOf }) => warnOf(stage, found)));
  };
  const observer = new MutationObserver(check);
  observer.observe(stage, { childList: true, subtree: true });
  check();
  return observer;
}
