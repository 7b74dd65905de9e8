import { assemble, optionsOf } from '../../demo/manual/examples.js';

const BLOCK = /^( *)```(html|js)((?: [^\n]*)?)\n(.*?)^\1```$/gms;

/** Finds the examples in a page of the manual. */
export function examplesIn(markdown, file) {
  const blocks = Array.from(markdown.matchAll(BLOCK), ({ 2: language, 3: words, 4: code, index }) => ({
    title: `${file}:${markdown.slice(0, index).split('\n').length}`,
    options: optionsOf(words),
    language,
    code,
  }));
  return assemble(blocks)
    .map((example, index) => ({ title: blocks[index].title, options: blocks[index].options, ...example }))
    .filter(({ html, js }) => html || js);
}
