// Lists the markup of each example under it, and lets each control set the attribute that it is named after.
import { showMarkup } from './basics/markup.js';

document.querySelectorAll('.example').forEach(showMarkup);

document.addEventListener('input', ({ target }) => {
  const { type, name, value, checked, dataset } = target;
  const element = dataset.for && document.querySelector(dataset.for);
  if (!element) return;
  if (type === 'checkbox') element.toggleAttribute(name, checked);
  else element.setAttribute(name, value);
});
