const WHY = 'The one bundle for browsers also has to import on a server, where there is no DOM.';

/** @type {import('./stacks/patches.js').Patch[]} */
export const LIT_PATCHES = [
  {
    file: /\/@lit\/reactive-element\/reactive-element\.js$/,
    find: 'extends HTMLElement',
    replace: 'extends(globalThis.HTMLElement??class{})',
    why: WHY,
  },
  {
    file: /\/@lit\/reactive-element\/css-tag\.js$/,
    find: ':t=>t instanceof CSSStyleSheet?',
    replace: ':t=>globalThis.CSSStyleSheet&&t instanceof CSSStyleSheet?',
    why: WHY,
  },
  {
    file: /\/lit-html\/lit-html\.js$/,
    find: '=document,',
    replace: '=globalThis.document??{createTreeWalker(){}},',
    why: WHY,
  },
];
