import { create } from '../dom.js';
import { anySymbol } from './rules.js';

/** The symbols that pass between those that a reel leaves and those that it stops on. */
const PASSING = 7;

const itemOf = (skin) => create('spine-instance', { of: 'symbol', skin });

/** Keeps a reel's layout filled from a list of symbols. */
export class Reel {
  #layout;
  /** The three in the window, between one above it and one below. */
  #items = [];

  constructor(layout, symbols) {
    this.#layout = layout;
    this.#show(this.#framed(symbols));
    layout.addEventListener('spine-event', ({ detail }) => {
      layout.filter = detail.name === 'reel_fast' ? 'blur(5px)' : null;
    });
  }

  async rollTo(symbols, speed) {
    const next = this.#framed(symbols);
    this.mark(() => '');
    this.#show([...next, ...Array.from({ length: PASSING }, anySymbol).map(itemOf), ...this.#items]);
    await this.#layout.querySelector('[name=reel]').play('roll', { speed });
    this.#show(next);
  }

  /** Has each row in the window play an animation. */
  mark(animationOf) {
    this.#items.slice(1, 4).forEach((item, row) => {
      item.animation = animationOf(row);
      item.loop = item.animation === 'win';
    });
  }

  #framed(symbols) {
    return [anySymbol(), ...symbols, anySymbol()].map(itemOf);
  }

  /** What a framework does with a keyed list: the items that stay are moved, and not made again. */
  #show(items) {
    for (const item of this.#items) if (!items.includes(item)) item.remove();
    items.forEach((item, cell) => (item.attach = `cell_${cell}`));
    this.#layout.append(...items.filter((item) => !item.isConnected));
    this.#items = items;
  }
}
