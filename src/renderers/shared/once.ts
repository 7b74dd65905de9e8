export interface EventSender {
  on(event: string, listener: () => void): unknown;
  off(event: string, listener: () => void): unknown;
}

/** Calls back for the first of some events, and then listens to none of them. */
export function onceAny(emitter: EventSender, events: readonly string[], callback: () => void): void {
  const listener = () => {
    for (const event of events) emitter.off(event, listener);
    callback();
  };
  for (const event of events) emitter.on(event, listener);
}
