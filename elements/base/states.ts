/** Turns one of an element's states on or off. */
export type StateSetter = (name: string, holds: boolean) => void;

/**
 * CSS matches a state as `:state(name)`. A browser too old for that gets a word of `data-spine-state` instead, so
 * our own sheets ask for both, in an `:is()`.
 */
export function stateSetterOf(element: HTMLElement): StateSetter {
  try {
    // eslint-disable-next-line local/oldest-browsers
    const { states } = element.attachInternals();
    // Throws where there is no set, and in Chrome before 125, which takes only names that start with dashes.
    states.add('probe');
    states.clear();
    return (name, holds) => void states[holds ? 'add' : 'delete'](name);
  } catch {
    const states = new Set<string>();
    return (name, holds) => {
      states[holds ? 'add' : 'delete'](name);
      element.dataset.spineState = [...states].join(' ');
    };
  }
}
