// Markdown as the repository's host shows it, with the same anchors, and with links that lead to the site's pages.
import { basename } from 'node:path';
import { slug } from 'github-slugger';
import MarkdownIt from 'markdown-it';
import anchor from 'markdown-it-anchor';
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';
import { optionsOf } from '../../demo/manual/examples.js';

const NAMES = { 'README.md': 'index.html', 'CHANGELOG.md': 'changelog.html', LICENSE: 'licence.txt' };
const GRAMMARS = { vue: 'html', svelte: 'html' };

loadLanguages(['json', 'bash', 'typescript', 'tsx']);

/** The site keeps all of the manual in one folder. */
export const pageNameOf = (path) => NAMES[basename(path)] ?? basename(path).replace(/\.md$/, '.html');

export const markdown = new MarkdownIt({ html: true }).use(anchor, {
  slugify: slug,
  tabIndex: false,
  permalink: anchor.permalink.headerLink(),
});
export const { escapeHtml } = markdown.utils;

markdown.core.ruler.push('site-links', ({ tokens }) => {
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const name = token.type === 'image' ? 'src' : 'href';
    const url = token.attrGet(name);
    if (url && !/^(\w+:|#)/.test(url)) token.attrSet(name, url.replace(/^[^#]+/, pageNameOf));
  }
});

Object.assign(markdown.renderer.rules, {
  fence(tokens, index) {
    const { info, content } = tokens[index];
    const [, language, words] = /^(\S*)(.*)/.exec(info.trim());
    const grammar = Prism.languages[GRAMMARS[language] ?? language];
    const code = grammar
      ? Prism.highlight(content.trimEnd(), grammar, language)
      : escapeHtml(content.trimEnd());
    const runs = ['html', 'js'].includes(language) && !optionsOf(words).fragment;
    const live = runs ? ` data-language="${language}" data-words="${escapeHtml(words)}"` : '';
    return `<pre tabindex="0"${live}><code>${code}</code></pre>\n`;
  },
  // A wide table scrolls by itself, and the keyboard can reach it to do so.
  table_open: () => '<div class="table" tabindex="0"><table>\n',
  table_close: () => '</table></div>\n',
});

markdown.core.ruler.push('table-cells', ({ tokens }) => {
  let [headings, column] = [[], 0];
  tokens.forEach((token, index) => {
    const text = tokens[index + 1]?.content;
    if (token.type === 'table_open') headings = [];
    if (token.type === 'tr_open') column = 0;
    if (token.type === 'th_open') headings.push(text.replaceAll('`', ''));
    // The empty corner of a table heads nothing.
    if (token.type === 'th_open' && !text) token.tag = tokens[index + 2].tag = 'td';
    // A phone shows a row's cells one under another, each with its heading.
    if (token.type === 'td_open' && column++ && headings.length > 2)
      token.attrSet('data-label', headings[column - 1]);
  });
});

/** A page's parts, each from a heading to the next: `{ id, level, title, text }`. */
export function sectionsOf(source) {
  const sections = [];
  const textOf = ({ children, content }) =>
    children?.map((child) => child.content || ' ').join('') ?? content;
  markdown.parse(source, {}).forEach((token, index, tokens) => {
    if (token.type === 'heading_open') {
      const title = textOf(tokens[index + 1]).trim();
      sections.push({ id: token.attrGet('id'), level: Number(token.tag[1]), title, text: '' });
    } else if (
      /^(inline|fence)$/.test(token.type) &&
      tokens[index - 1]?.type !== 'heading_open' &&
      sections.length
    ) {
      sections.at(-1).text += `${textOf(token).replaceAll(/\s+/g, ' ')} `;
    }
  });
  return sections;
}
