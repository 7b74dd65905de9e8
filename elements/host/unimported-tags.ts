import type { BaseElement } from '../base/base-element.js';
import { isUnimported, TAGS } from '../base/tags.js';
import { pathOf } from '../base/tree.js';

/** How long after the page's `load` an `import()` of a tag may still be on its way. */
const GRACE_MS = 1000;

const reported = new Set<string>();

function warnOf(stage: BaseElement, elements: Iterable<Element>): void {
  for (const element of elements) {
    const tag = element.localName;
    if (!isUnimported(element) || reported.has(tag)) continue;
    reported.add(tag);
    const message = `<${tag}> does nothing, as its code was never imported. Add import 'spine-stage/elements/${tag}'.`;
    const check = () =>
      setTimeout(() => isUnimported(element) && stage.warn({ code: 'missing-import', message }), GRACE_MS);
    if (document.readyState === 'complete') check();
    else addEventListener('load', check);
  }
}

/** Warns, once for each tag, of our tags in or around a stage that were never imported. Returns the observer. */
export function watchUnimportedTags(stage: BaseElement): MutationObserver | undefined {
  if (TAGS.every((tag) => customElements.get(tag))) return undefined;
  const check = () => warnOf(stage, stage.querySelectorAll(':not(:defined)'));
  const observer = new MutationObserver(check);
  observer.observe(stage, { childList: true, subtree: true });
  warnOf(stage, pathOf(stage));
  check();
  return observer;
}
