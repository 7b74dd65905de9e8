/** The buttons that can have the focus, in tab order: a layout's own by path, and those of layouts in it by element. */
export type TabStops = ReadonlyMap<string | HTMLElement, HTMLElement>;

/** The element that has the focus, through any shadow roots. Unlike `:focus`, this holds in a background window. */
export function focusedElement({ ownerDocument }: Element): HTMLElement | undefined {
  let focused = ownerDocument.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused && focused !== ownerDocument.body ? (focused as HTMLElement) : undefined;
}

/** Moves the focus among a layout's buttons as they come and go: into a modal, round it, and back out. */
export class FocusKeeper {
  /** Whether a modal is to get the focus as soon as one of its buttons shows. */
  isEnteringModal = false;
  readonly #layout: HTMLElement;
  readonly #tabStops: () => TabStops;
  /** The element, or the path of the button, that lost the focus, and gets it back unless the user focuses something else. */
  #returnTo: string | HTMLElement | undefined;
  #modal: string | undefined;

  constructor(layout: HTMLElement, tabStops: () => TabStops) {
    this.#layout = layout;
    this.#tabStops = tabStops;
    layout.addEventListener('keydown', (event) => this.#keepInModal(event));
  }

  /** The focused button is about to lose the focus. With its path, the button is expected back. */
  noteLoss(path?: string): void {
    this.#returnTo ??= path;
    this.isEnteringModal = Boolean(this.#modal);
  }

  /** Call after the buttons are updated. `modal` is empty for none. */
  update(modal: string): void {
    const before = this.#modal;
    this.#modal = modal;
    // A page that opens on a modal keeps its focus where it is.
    if (modal !== before && before !== undefined) this.#switchModal();
    const returnTo = this.#returnTo;
    if (!returnTo && !this.isEnteringModal) return;

    const stops = this.#tabStops();
    const focused = focusedElement(this.#layout);
    if (focused) {
      this.isEnteringModal = false;
      if (!modal || ![...stops.values()].includes(focused)) this.#returnTo = undefined;
      return;
    }
    const [first] = this.isEnteringModal ? stops.values() : [];
    const target = typeof returnTo === 'string' ? stops.get(returnTo) : modal ? undefined : returnTo;
    if (target) this.#returnTo = undefined;
    if (target ?? first) this.isEnteringModal = false;
    (target ?? first)?.focus({ preventScroll: true });
  }

  #switchModal(): void {
    const focused = focusedElement(this.#layout);
    this.isEnteringModal = Boolean(this.#modal);
    if (!focused) return;
    const isStop = [...this.#tabStops().values()].includes(focused);
    if (this.#modal && !isStop) this.#returnTo = focused;
    if (this.#modal ? !isStop : isStop && this.#returnTo) focused.blur();
  }

  #keepInModal(event: KeyboardEvent): void {
    // WebKit on Linux has no `key` for Shift+Tab. The modal of a layout within this one comes first.
    if (![event.key, event.code].includes('Tab') || !this.#modal || event.defaultPrevented) return;
    const stops = [...this.#tabStops().values()];
    const index = stops.indexOf(event.composedPath()[0] as HTMLElement);
    if (index < 0) return;
    event.preventDefault();
    stops.at((index + (event.shiftKey ? -1 : 1)) % stops.length)?.focus();
  }
}
