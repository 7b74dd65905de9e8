import { create } from '../../dom.js';

/** A control with its name beside it. */
export function field(name, control, title = '') {
  return create('label', { className: 'field', title }, create('span', {}, name), control);
}

/** Controls under a heading. Nothing, if there are none. */
export function group(legend, className, controls) {
  return controls.length ? create('fieldset', { className }, create('legend', {}, legend), ...controls) : '';
}

/** A row of radio buttons or check boxes, one for each value. */
export function choices(legend, type, values, onChange) {
  const labels = values.map((value) =>
    create(
      'label',
      {},
      create('input', { type, name: legend, value, onchange: ({ target }) => onChange(target) }),
      value,
    ),
  );
  return group(legend, 'choice', labels);
}

const TYPING_MS = 400;

/** Calls back when an input's value is entered, and whenever the typing in it pauses. */
export function onEdit(input, signal, callback) {
  let timer;
  input.onchange = () => {
    clearTimeout(timer);
    if (!signal.aborted) callback();
  };
  input.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(input.onchange, TYPING_MS);
  };
}

export function onResize(element, signal, callback) {
  const observer = new ResizeObserver(callback);
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
}
