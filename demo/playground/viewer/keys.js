import { byId } from '../../dom.js';

const PAN_PIXELS = 40;

const CLICKED = 'button, summary, input:is([type=radio], [type=checkbox])';

/** Whether the focus came by a click. Whoever clicks a control does not mean to go on working it by keys. */
let isPointing = false;
addEventListener('pointerdown', () => (isPointing = true), true);
addEventListener('keydown', ({ key }) => (isPointing &&= key !== 'Tab'), true);

/** Whether the focused control has its own use for a key. */
function takes(target, key) {
  if (target.closest('dialog')) return true;
  if (target.matches('input[type=range]') || (isPointing && target.matches(CLICKED))) return false;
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
    const [target] = event.composedPath();
    if (!action || ctrlKey || metaKey || altKey || takes(target, key)) return;
    event.preventDefault();
    // Firefox would still press a button when Space is let go.
    if (isPointing && target.matches(CLICKED)) target.blur();
    action();
  }
  addEventListener('keydown', press, { signal });
}
