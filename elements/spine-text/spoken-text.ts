/** Each change costs a layout of the page, and nobody can listen to a new text in every frame. */
const LEAST_INTERVAL_MS = 1000;

/** The copy of a text that screen readers read. A change shows at once, unless it closely follows another. */
export class SpokenText {
  readonly element = Object.assign(document.createElement('span'), { className: 'spoken' });
  readonly #node = this.element.appendChild(document.createTextNode(''));
  #pending: string | undefined;
  #isWaiting = false;

  write(text: string): void {
    this.#pending = text;
    if (!this.#isWaiting) this.#flush();
  }

  #flush(): void {
    const text = this.#pending;
    this.#pending = undefined;
    this.#isWaiting = text !== undefined;
    if (text === undefined) return;
    this.#node.data = text;
    setTimeout(() => this.#flush(), LEAST_INTERVAL_MS);
  }
}
