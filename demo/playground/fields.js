import { create } from '../dom.js';

/** Sets an attribute from a control's value, where `false` and empty text both mean its default. */
export function writeAttribute(element, name, value) {
  if (value) element.setAttribute(name, value === true ? '' : value);
  else element.removeAttribute(name);
}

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
