import { windowOf } from '../base/styles.js';

const THRESHOLDS = Array.from({ length: 21 }, (_, step) => step / 20);

/**
 * No observer reports a CSS transform, so this uses an intersection observer whose root is the middle of the element
 * as it was last seen. When the element grows or shrinks, its share inside that root changes.
 */
export class TransformObserver {
  readonly #element: Element;
  readonly #changed: () => void;
  #observer: IntersectionObserver | undefined;
  #margin: string | undefined;

  constructor(element: Element, changed: () => void) {
    this.#element = element;
    this.#changed = changed;
  }

  /** Takes the element's present place in the viewport, or with none stops. */
  watch(rect: DOMRect | undefined): void {
    const { document, innerHeight, IntersectionObserver } = windowOf(this.#element);
    const rootMargin =
      rect &&
      [-rect.top, rect.right - document.documentElement.clientWidth, rect.bottom - innerHeight, -rect.left]
        .map((margin, side) => `${Math.round(margin - (side % 2 ? rect.width : rect.height) / 8)}px`)
        .join(' ');
    if (rootMargin === this.#margin) return;
    this.#margin = rootMargin;
    this.#observer?.disconnect();
    this.#observer =
      rect && new IntersectionObserver(this.#changed, { root: document, rootMargin, threshold: THRESHOLDS });
    this.#observer?.observe(this.#element);
  }
}
