import { create } from '../dom.js';

/** Left out to keep the listings short. The elements set all but the first two themselves. */
const UNLISTED = ['alt', 'class', 'style', 'slot', 'role', 'tabindex', 'aria-label'];

const token = (className, ...parts) => create('span', { className }, ...parts);

function attributeToken({ name, value }) {
  const shown = ['src', 'image'].includes(name) ? value.split('/').at(-1) : value;
  return token('attribute', name, ...(shown ? ['=', token('value', `"${shown}"`)] : []));
}

/** An element's markup, as blocks that CSS indents and wraps. */
function listingOf(element) {
  const attributes = [...element.attributes].filter(({ name }) => !UNLISTED.includes(name));
  const tokens = attributes.map(attributeToken);
  // Inside the last attribute, so that it never wraps alone.
  tokens.at(-1)?.append(token('tag', '>'));
  const start = [`<${element.localName}`, ...(tokens.length ? tokens.flatMap((each) => [' ', each]) : '>')];
  const end = token('end', `</${element.localName}>`);
  if (!element.children.length) return [token('line', ...start, element.textContent.trim(), end)];
  const children = token('children', ...[...element.children].flatMap(listingOf));
  return [token('line', ...start), children, token('line', end)];
}

/** Prints what is in a frame under it, and keeps that up to date. */
export function showMarkup(frame) {
  const code = create('code', {}, ...listingOf(frame.firstElementChild));
  frame.after(create('pre', { className: 'listing' }, code));
  new MutationObserver((changes) => {
    if (changes.every(({ attributeName }) => UNLISTED.includes(attributeName))) return;
    code.replaceChildren(...listingOf(frame.firstElementChild));
  }).observe(frame, { attributes: true, subtree: true });
}
