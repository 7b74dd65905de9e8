interface EventJson {
  name?: string;
  audio?: string;
  volume?: number;
  balance?: number;
}

interface EventsJson {
  events?: Record<string, EventJson>;
  animations?: Record<string, { events?: EventJson[] }>;
}

/**
 * Writes out the volume and balance that JSON leaves implied. A key has those of its event, which every reader
 * forgets, and that of Spine 4.3 even makes an event with no volume silent.
 */
export function withEventDefaults(json: object): object {
  const { events = {}, animations = {} } = json as EventsJson;
  if (!Object.values(events).some((event) => event.audio)) return json;
  const withDefaults = (key: EventJson) => {
    const { volume = 1, balance = 0 } = events[key.name ?? ''] ?? {};
    return { volume, balance, ...key };
  };
  const filled = Object.entries(animations).map(([name, animation]) => [
    name,
    animation.events ? { ...animation, events: animation.events.map(withDefaults) } : animation,
  ]);
  return { ...json, animations: Object.fromEntries(filled) as unknown };
}
