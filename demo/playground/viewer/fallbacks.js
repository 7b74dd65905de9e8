import { byId } from '../../dom.js';

const quoted = (names) => names.map((name) => `"${name}"`).join(' or ');

/** Says why a choice went back to its default, until that choice is made again. */
export class Fallbacks {
  #element;
  /** By attribute, the value that it fell back to, and why. */
  #reasons = new Map();

  constructor(element) {
    this.#element = element;
  }

  /** Takes what `fitChoices` gave. */
  add(fallbacks) {
    for (const { attribute, unknown } of fallbacks) {
      const value = this.#element.getAttribute(attribute);
      const outcome = value ? `${attribute} fell back to "${value}"` : 'that choice was dropped';
      const text = `The files had no ${attribute.split('-').at(-1)} ${quoted(unknown)}, so ${outcome}.`;
      this.#reasons.set(attribute, { value, text });
    }
  }

  show() {
    for (const [attribute, { value }] of this.#reasons) {
      if (this.#element.getAttribute(attribute) !== value) this.#reasons.delete(attribute);
    }
    const text = Array.from(this.#reasons.values(), (reason) => reason.text).join(' ');
    // A screen reader would read it out again.
    if (byId('fallbacks').textContent !== text) byId('fallbacks').textContent = text;
  }
}
