interface Updatable {
  /** Applies what is pending, now. */
  catchUp(): void;
}

const pending = new Set<Updatable>();
const afterwards = new Set<() => void>();
const polls: (() => void)[] = [];
let flushing = false;

export function isFlushing(): boolean {
  return flushing;
}

export function markPending(element: Updatable): void {
  pending.add(element);
}

/** Runs `poll` before every flush, to find changes that no setter reports. */
export function beforeFlush(poll: () => void): void {
  polls.push(poll);
}

/** Runs once, however often it is asked for, when every element in the present flush has caught up. */
export function afterFlush(task: () => void): void {
  afterwards.add(task);
}

function attempt(task: () => void): void {
  try {
    task();
  } catch (error) {
    reportError(error);
  }
}

/** Changes wait for a microtask, so that those made together apply together. A step or a query cannot wait. */
export function flushUpdates(): void {
  if (flushing) return;
  for (const poll of polls) poll();
  while (pending.size || afterwards.size) {
    flushing = true;
    for (const element of pending) {
      pending.delete(element);
      attempt(() => element.catchUp());
    }
    flushing = false;
    for (const task of afterwards) {
      afterwards.delete(task);
      attempt(task);
    }
  }
}
