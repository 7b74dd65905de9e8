const KEYS_PER_CYCLE = 20;

/** Keys for a loop. `valuesAt(sine)` is given a sine of the loop's progress: `sine(lag, cycles)`. */
export function cycle(seconds, valuesAt) {
  return Array.from({ length: KEYS_PER_CYCLE + 1 }, (_, index) => {
    const progress = index / KEYS_PER_CYCLE;
    const sine = (lag = 0, cycles = 1) => Math.sin((progress * cycles - lag) * 2 * Math.PI);
    return [progress * seconds, ...[valuesAt(sine)].flat()];
  });
}

/** A bone that rocks about an angle. Parts that trail others have a `lag`, as a share of the loop. */
export const sway = (seconds, degrees, { lag = 0, about = 0, cycles = 1 } = {}) => ({
  rotate: cycle(seconds, (sine) => about + degrees * sine(lag, cycles)),
});

/** Eases in and out of every key that has no curve of its own. */
export const eased = (...keys) =>
  keys.map((key) => (typeof key.at(-1) === 'number' ? [...key, 'inOut'] : key));
