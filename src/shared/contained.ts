/**
 * Wraps a function that Pixi calls in every frame. An exception would stop the game's ticker for good, so it goes to
 * `reportError` instead, once for each message.
 */
export function contained<Self, Args extends unknown[]>(work: (this: Self, ...args: Args) => void) {
  const reported = new Set<string>();
  return function (this: Self, ...args: Args): void {
    try {
      work.apply(this, args);
    } catch (error) {
      if (!reported.has(String(error))) reportError(error);
      reported.add(String(error));
    }
  };
}
