import { byId } from '../../dom.js';

const PAN_PIXELS = 40;

/** Whether the focused control has its own use for a key. */
function takes(target, key) {
  if (target.matches('input[type=range]')) return false;
  if (target.matches('input[type=radio]')) return key.startsWith('Arrow');
  if (target.matches('button, summary, input[type=checkbox]')) return key === ' ';
  return target.matches('input, select');
}

/** The keyboard's shortcuts, wherever the focus is. */
export function acceptKeys(timeline, zoom, signal) {
  const actions = {
    ' ': () => timeline.toggle(),
    ArrowLeft: () => timeline.step(-1),
    ArrowRight: () => timeline.step(1),
    'Shift ArrowLeft': () => zoom.pan(PAN_PIXELS, 0),
    'Shift ArrowRight': () => zoom.pan(-PAN_PIXELS, 0),
    'Shift ArrowUp': () => zoom.pan(0, PAN_PIXELS),
    'Shift ArrowDown': () => zoom.pan(0, -PAN_PIXELS),
    '+': () => zoom.step(1),
    '=': () => zoom.step(1),
    '-': () => zoom.step(-1),
    0: () => zoom.fit(),
    '/': () => byId('search').focus(),
  };
  function press(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const action = (shiftKey && actions[`Shift ${key}`]) || actions[key];
    if (!action || ctrlKey || metaKey || altKey || takes(event.composedPath()[0], key)) return;
    event.preventDefault();
    action();
  }
  addEventListener('keydown', press, { signal });
}
