import { walk } from './meadow.js';
import { spawn, spiral } from './world.js';

const NAMES = ['Pip', 'Juniper', 'Mochi', 'Bramble', 'Dewdrop', 'Fig'];
const SKINS = ['default', 'berry', 'sky'];
const SECONDS_PER_STROLL = 2.5;

class Slime {
  #heading;
  #untilTurn;

  constructor(name, index) {
    const { x, y } = spiral(index * 2 + 1, 150);
    this.element = spawn('slime', { x, y, skin: SKINS[index % SKINS.length], time: index * 0.4 });
    this.element.querySelector('.name-tag').textContent = name;
    this.#heading = index;
    this.#untilTurn = SECONDS_PER_STROLL;
  }

  get tagged() {
    return this.element.classList.contains('tagged');
  }

  set tagged(value) {
    this.element.classList.toggle('tagged', value);
  }

  /** A tagged slime sits still. */
  stroll(seconds, speed) {
    if (this.tagged) return;
    this.#untilTurn -= seconds;
    if (this.#untilTurn < 0) {
      this.#untilTurn = SECONDS_PER_STROLL * (0.5 + Math.random());
      this.#heading = Math.random() * 2 * Math.PI;
    }
    walk(this.element, { x: Math.cos(this.#heading), y: Math.sin(this.#heading) }, speed * seconds);
  }
}

export const spawnSlimes = () => NAMES.map((name, index) => new Slime(name, index));
