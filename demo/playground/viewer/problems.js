import { byId, create } from '../../dom.js';
import { PROBLEM_EVENTS, withBackstage } from '../scene-element.js';

/** Lists a scene's warnings and errors for as long as they hold. */
export class Problems {
  #played;
  #signal;
  /** The type of the event, by its message. */
  #shown = new Map();
  /** Those that have not been heard of since the scene last changed. */
  #doubted = new Set();

  constructor(played, signal) {
    const { element } = (this.#played = played);
    this.#signal = signal;
    for (const type of PROBLEM_EVENTS) {
      const hear = ({ detail: { message } }) => {
        this.#shown.set(message, type);
        this.#doubted.delete(message);
        this.#show();
      };
      element.addEventListener(type, hear, { signal });
    }
    this.#show();
  }

  /** An element never says that a fault is mended. A new one like it is loaded, to hear which it still has. */
  async recheck(scene) {
    if (!this.#shown.size) return;
    const doubted = (this.#doubted = new Set(this.#shown.keys()));
    const { element } = this.#played.copy(scene);
    for (const type of PROBLEM_EVENTS)
      element.addEventListener(type, ({ detail }) => doubted.delete(detail.message));
    await withBackstage(element, () => element.ready.catch(() => undefined));
    if (doubted !== this.#doubted || this.#signal.aborted) return;
    for (const message of doubted) this.#shown.delete(message);
    this.#show();
  }

  #show() {
    const items = Array.from(this.#shown, ([message, type]) =>
      create(
        'li',
        { className: type },
        create('b', {}, type === 'spine-error' ? 'Error' : 'Warning'),
        ' ',
        message,
      ),
    );
    byId('problems').replaceChildren(...items);
  }
}
