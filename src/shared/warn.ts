export type Warn = (message: string) => void;

export const warnInConsole: Warn = (message) => console.warn(message);

/** For a fault that is met on every frame. */
export function warnOnce(warn: Warn, message: string): () => void {
  let hasWarned = false;
  return () => {
    if (!hasWarned) warn(message);
    hasWarned = true;
  };
}
