import { mapValues } from '../shared/map-values.js';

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
 * Writes out the volume and balance that JSON leaves implied. A key should take those of its event, but no
 * runtime's reader passes them on, and the reader of Spine 4.3 makes an event with no volume silent.
 */
export function withEventDefaults(json: object): object {
  const { events = {}, animations = {} } = json as EventsJson;
  if (!Object.values(events).some((event) => event.audio)) return json;
  const withDefaults = (key: EventJson) => {
    const { volume = 1, balance = 0 } = events[key.name ?? ''] ?? {};
    return { volume, balance, ...key };
  };
  const filled = mapValues(animations, (animation) =>
    animation.events ? { ...animation, events: animation.events.map(withDefaults) } : animation,
  );
  return { ...json, animations: filled };
}
