import type { Point } from '../shared/geometry.js';

/** A facing: one of the sheet's direction names, or a movement vector. */
export type Direction = string | Readonly<Point> | readonly [number, number];

const COMPASS = ['e', 'ne', 'n', 'nw', 'w', 'sw', 's', 'se'];
const INITIALS = { north: 'n', up: 'n', south: 's', down: 's', west: 'w', left: 'w', east: 'e', right: 'e' };
const WORDS = new RegExp(Object.keys(INITIALS).join('|'), 'g');
const TIE = 1e-9;

/** Radians anticlockwise from east for `NE`, `north-east` or `up_right`; `NaN` for any other name. */
function angleOf(name: string): number {
  const token = name
    .toLowerCase()
    .replace(WORDS, (word) => INITIALS[word as keyof typeof INITIALS])
    .replace(/[-_]/g, '');
  const point = COMPASS.indexOf(token);
  return point < 0 ? NaN : (point * Math.PI) / 4;
}

/** The facings of a sheet, in the order of its rows or columns. */
export class Facings {
  readonly names: readonly string[];
  readonly #units: readonly Point[];

  constructor(names: readonly string[] = []) {
    this.names = [...names];
    this.#units = names.map(angleOf).map((angle) => ({ x: Math.cos(angle), y: Math.sin(angle) }));
  }

  /**
   * The index of a facing. A zero vector keeps `current`, and so does one halfway between it and another.
   * `ySign` is 1 for vectors with y up, and -1 for y down.
   */
  resolve(direction: Direction, current: number, ySign: number): number {
    if (typeof direction === 'string') return this.#named(direction);
    const x = 'x' in direction ? direction.x : direction[0];
    const y = ('y' in direction ? direction.y : direction[1]) * ySign;
    const length = Math.sqrt(x * x + y * y);
    if (!(length > 0)) return current;

    let nearest = current;
    let best = -Infinity;
    for (let index = 0; index < this.#units.length; index++) {
      const unit = this.#units[index] as Point;
      const closeness = (unit.x * x + unit.y * y) / length + (index === current ? TIE : -TIE * index);
      if (closeness > best) {
        best = closeness;
        nearest = index;
      }
    }
    if (best === -Infinity && this.names.length && length < Infinity) {
      throw new RangeError(
        `A vector cannot choose among the directions ${this.names.join(', ')}. ` +
          'Name them by the compass (N, NE, E...) or as up, down, left and right.',
      );
    }
    return nearest;
  }

  #named(name: string): number {
    const exact = this.names.indexOf(name);
    if (exact >= 0) return exact;
    const angle = angleOf(name);
    const synonym = this.names.map(angleOf).indexOf(angle);
    if (synonym >= 0) return synonym;
    throw new RangeError(
      `There is no direction "${name}". ` +
        (this.names.length ? `Use one of: ${this.names.join(', ')}.` : 'List the facings in `directions`.'),
    );
  }
}
