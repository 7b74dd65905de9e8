/** Finds a button again, even in another build of the scene. */
export type ButtonName = string;

/** Moves the focus among a layout's buttons as they come and go: into a modal, round it, and back out. */
export class FocusKeeper {
  readonly #holder: HTMLElement;
  /** The buttons that can take the focus, in tab order. */
  readonly #usable: () => ReadonlyMap<ButtonName, HTMLElement>;
  /** What lost the focus for a while, and gets it back unless the user goes elsewhere. */
  #owed: ButtonName | HTMLElement | undefined;
  #modal: string | undefined;
  /** Whether the modal is to get the focus, as soon as one of its buttons shows. */
  #entering = false;

  constructor(holder: HTMLElement, usable: () => ReadonlyMap<ButtonName, HTMLElement>) {
    this.#holder = holder;
    this.#usable = usable;
    holder.addEventListener('keydown', (event) => this.#keepInModal(event));
  }

  /** Whether a modal's buttons have yet to show. */
  get waits(): boolean {
    return this.#entering;
  }

  /** Takes the focus from a button that can no longer have it. With a name, the button is expected back. */
  release(element: HTMLElement, name?: ButtonName): void {
    if (!this.#hasFocus(element)) return;
    this.#owed ??= name;
    this.#entering = Boolean(this.#modal);
    element.blur();
  }

  /** Call it once the buttons are up to date. `modal` is empty for none. */
  update(modal: string): void {
    const before = this.#modal;
    this.#modal = modal;
    // A page that opens on a modal keeps its focus where it is.
    if (modal !== before && before !== undefined) this.#switchModal();
    if (!this.#owed && !this.#entering) return;

    const owed = this.#owed;
    if (document.activeElement !== document.body) {
      this.#entering = false;
      if (!modal || !this.#hasFocus(this.#holder)) this.#owed = undefined;
      return;
    }
    const usable = this.#usable();
    const [first] = this.#entering ? usable.values() : [];
    const target = typeof owed === 'string' ? usable.get(owed) : modal ? undefined : owed;
    if (target) this.#owed = undefined;
    if (target ?? first) this.#entering = false;
    (target ?? first)?.focus({ preventScroll: true });
  }

  #switchModal(): void {
    const focused = (this.#holder.getRootNode() as ShadowRoot).activeElement ?? document.activeElement;
    this.#entering = Boolean(this.#modal);
    if (!(focused instanceof HTMLElement) || focused === document.body) return;
    const isOurs = this.#holder.contains(focused);
    if (this.#entering && !isOurs) this.#owed = focused;
    if (this.#entering ? !isOurs : isOurs && this.#owed) focused.blur();
  }

  #keepInModal(event: KeyboardEvent): void {
    // WebKit on Linux has no `key` for Shift+Tab.
    if (![event.key, event.code].includes('Tab') || !this.#modal) return;
    const usable = [...this.#usable().values()];
    const next = usable.indexOf(event.target as HTMLElement) + (event.shiftKey ? -1 : 1);
    event.preventDefault();
    usable.at(next % usable.length)?.focus();
  }

  /** Unlike `:focus-within`, this holds in a window that is in the background. */
  #hasFocus(element: HTMLElement): boolean {
    return element.contains((this.#holder.getRootNode() as ShadowRoot).activeElement);
  }
}
