import type { ReactiveElement } from '@lit/reactive-element';
import { cached } from '../../src/shared/memo.js';
import { windowOf } from '../base/styles.js';

/** On `<html>`, it is `inspect` for every stage. */
export const INSPECT_ALL = 'data-spine-inspect';

/** A box that the page's shared observers keep informed. */
export interface Watched {
  resized(): void;
  /** The box has come into the viewport, or left it. */
  crossed(inView: boolean): void;
  /** The box is within a viewport's length of being seen. */
  neared(): void;
  /** The pixel ratio, the motion preference or the tab's visibility has changed. */
  pageChanged(): void;
  /** Draws what `resized` changed. */
  paint(): void;
  /** Draws the box even if it is out of view, as the page is about to be printed. */
  print(): void;
}

/** One set of observers for all the stages in a window, which lasts for as long as there is any. */
class PageObservers {
  readonly boxes = new Map<Element, Watched>();
  readonly motion: MediaQueryList;
  readonly #window: typeof window;
  readonly #listening = new AbortController();
  readonly #observers: (ResizeObserver | IntersectionObserver)[];
  /** A change of padding may leave either the inner or the outer size as it was, but not both. */
  readonly #outerSizes: ResizeObserver;
  readonly #root = new MutationObserver(() =>
    this.boxes.forEach((_, element) => (element as ReactiveElement).requestUpdate()),
  );

  constructor(view: typeof window) {
    const { boxes } = this;
    const resized = (entries: ResizeObserverEntry[]) => {
      for (const { target } of entries) boxes.get(target)?.resized();
      // In this same frame, or the old picture would be seen stretched.
      for (const { target } of entries) boxes.get(target)?.paint();
    };
    this.#window = view;
    this.#outerSizes = new view.ResizeObserver(resized);
    this.#observers = [
      new view.ResizeObserver(resized),
      new view.IntersectionObserver((entries) => {
        for (const { target, isIntersecting } of entries) boxes.get(target)?.crossed(isIntersecting);
      }),
      new view.IntersectionObserver(
        (entries) => {
          for (const { target, isIntersecting } of entries) if (isIntersecting) boxes.get(target)?.neared();
        },
        { rootMargin: '100%' },
      ),
    ];
    const { signal } = this.#listening;
    this.motion = view.matchMedia('(prefers-reduced-motion: reduce)');
    this.motion.addEventListener('change', this.#tellAll, { signal });
    view.document.addEventListener('visibilitychange', this.#tellAll, { signal });
    view.addEventListener('beforeprint', () => boxes.forEach((box) => box.print()), { signal });
    this.#watchPixelRatio();
    this.#root.observe(view.document.documentElement, { attributeFilter: [INSPECT_ALL] });
  }

  add(element: ReactiveElement, box: Watched): void {
    this.boxes.set(element, box);
    for (const observer of this.#observers) observer.observe(element);
    this.#outerSizes.observe(element, { box: 'border-box' });
  }

  delete(element: Element): void {
    for (const observer of [...this.#observers, this.#outerSizes]) observer.unobserve(element);
    this.boxes.delete(element);
    if (this.boxes.size) return;
    this.#listening.abort();
    this.#root.disconnect();
    byWindow.delete(this.#window);
  }

  readonly #tellAll = () => this.boxes.forEach((box) => box.pageChanged());

  /** A query can only ask about one ratio, so each change needs a new query. */
  #watchPixelRatio(): void {
    const changed = () => {
      this.#watchPixelRatio();
      this.#tellAll();
    };
    const query = this.#window.matchMedia(`(resolution: ${this.#window.devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true, signal: this.#listening.signal });
  }
}

const byWindow = new WeakMap<Window, PageObservers>();

/** Returns the function that stops the watching. */
export function watch(element: ReactiveElement, box: Watched): () => void {
  const view = windowOf(element);
  const observers = cached(byWindow, view, () => new PageObservers(view));
  observers.add(element, box);
  return () => observers.delete(element);
}

export function prefersReducedMotion(element: Element): boolean {
  return byWindow.get(windowOf(element))?.motion.matches ?? false;
}
