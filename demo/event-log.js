import { create } from './dom.js';

const KEPT_LINES = 60;

/** The events worth a line, and what the line says about each. */
const SUMMARIES = {
  'spine-load': ({ pixi }) => (pixi ? `Pixi ${pixi}` : 'with no Pixi'),
  'spine-event': ({ name, spineId, string, to }) =>
    [name, spineId && `(${spineId})`, string, to].filter(Boolean).join(' '),
  'spine-complete': ({ animation }) => animation,
  'sprite-complete': ({ clip }) => clip,
  'spine-sound': ({ action, name }) => `${action} ${name}`,
  'spine-warning': ({ message }) => message,
  'spine-error': ({ message }) => message,
};

/** Lists the events that reach `source`, newest first. */
export function logEvents(source, list, { except = [] } = {}) {
  for (const [type, summarise] of Object.entries(SUMMARIES)) {
    if (except.includes(type)) continue;
    const log = ({ detail }) => {
      list.prepend(create('li', {}, create('b', {}, type), ' ', summarise(detail)));
      list.children[KEPT_LINES]?.remove();
    };
    // On the way down, so that an event is listed before those that its listeners raise.
    source.addEventListener(type, log, { capture: true });
  }
}
