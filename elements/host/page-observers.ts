/** A box that the page's shared observers keep informed. */
export interface Watched {
  resized(): void;
  /** It has come into the viewport, or left it. */
  crossed(inView: boolean): void;
  /** It is within a viewport's length of being seen. */
  neared(): void;
  /** The pixel ratio, the motion preference or the tab's visibility has changed. */
  pageChanged(): void;
  /** Draws what `resized` changed. */
  paint(): void;
}

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/** One set of observers for every stage, which lasts for as long as there is any. */
class PageObservers {
  readonly boxes = new Map<Element, Watched>();
  readonly motion = matchMedia(REDUCED_MOTION);
  readonly #listening = new AbortController();

  readonly #resized = (entries: ResizeObserverEntry[]) => {
    for (const { target } of entries) this.boxes.get(target)?.resized();
    // In this same frame, or the old picture would be seen stretched.
    for (const { target } of entries) this.boxes.get(target)?.paint();
  };

  readonly sizes = new ResizeObserver(this.#resized);
  /** A change of padding may leave either size as it was, but not both. */
  readonly outerSizes = new ResizeObserver(this.#resized);

  readonly inView = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) this.boxes.get(target)?.crossed(isIntersecting);
  });

  readonly near = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) this.boxes.get(target)?.neared();
    },
    { rootMargin: '100%' },
  );

  constructor() {
    const { signal } = this.#listening;
    document.addEventListener('visibilitychange', this.#tellAll, { signal });
    this.motion.addEventListener('change', this.#tellAll, { signal });
    this.#watchPixelRatio();
  }

  destroy(): void {
    this.#listening.abort();
  }

  readonly #tellAll = () => this.boxes.forEach((box) => box.pageChanged());

  /** A query can only ask about one ratio, so each change needs a new one. */
  #watchPixelRatio(): void {
    const changed = () => {
      this.#watchPixelRatio();
      this.#tellAll();
    };
    const options = { once: true, signal: this.#listening.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, options);
  }
}

let shared: PageObservers | undefined;

/** Returns what stops the watching. */
export function watch(element: Element, box: Watched): () => void {
  const page = (shared ??= new PageObservers());
  const observers = [page.sizes, page.inView, page.near];
  page.boxes.set(element, box);
  for (const observer of observers) observer.observe(element);
  page.outerSizes.observe(element, { box: 'border-box' });
  return () => {
    for (const observer of [...observers, page.outerSizes]) observer.unobserve(element);
    page.boxes.delete(element);
    if (page.boxes.size) return;
    page.destroy();
    shared = undefined;
  };
}

export function prefersReducedMotion(): boolean {
  return shared?.motion.matches ?? false;
}
