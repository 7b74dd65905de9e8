import type { BaseElement } from '../base/base-element.js';
import { isUnimported } from '../base/tags.js';

/** How long after the page's `load` an `import()` of a tag may still be on its way. */
const GRACE_MS = 1000;

const reported = new Set<string>();

/** Warns once for each tag. */
export function warnOf(stage: BaseElement, elements: Element[]): void {
  for (const element of elements) {
    const tag = element.localName;
    if (reported.has(tag)) continue;
    reported.add(tag);
    const message = `<${tag}> does nothing, as its code was never imported. Add import 'spine-stage/elements/${tag}'.`;
    const check = () =>
      setTimeout(() => isUnimported(element) && stage.warn({ code: 'missing-import', message }), GRACE_MS);
    if (document.readyState === 'complete') check();
    else addEventListener('load', check);
  }
}
