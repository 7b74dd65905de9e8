import { create } from '../site.js';

/** Left out to keep the listings short. The elements set the last two themselves. */
const UNLISTED = ['alt', 'class', 'style', 'slot'];

function attributeText({ name, value }) {
  if (name === 'src') return ` src="${value.split('/').at(-1)}"`;
  return value ? ` ${name}="${value}"` : ` ${name}`;
}

function markupOf(element, indent = '') {
  const attributes = [...element.attributes].filter(({ name }) => !UNLISTED.includes(name));
  const children = [...element.children].map((child) => `\n${markupOf(child, `${indent}  `)}`);
  const content = children.length ? `${children.join('')}\n${indent}` : element.textContent.trim();
  return `${indent}<${element.localName}${attributes.map(attributeText).join('')}>${content}</${element.localName}>`;
}

/** Prints what is in a frame under it, and keeps that up to date. */
export function showMarkup(frame) {
  const code = create('code', {}, markupOf(frame.firstElementChild));
  frame.after(create('pre', {}, code));
  new MutationObserver((changes) => {
    if (changes.every(({ attributeName }) => UNLISTED.includes(attributeName))) return;
    code.textContent = markupOf(frame.firstElementChild);
  }).observe(frame, { attributes: true, subtree: true });
}
