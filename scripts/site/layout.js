// What surrounds each page of the manual.
import { escapeHtml, pageNameOf } from './markdown.js';

/** The groups of pages under the README's heading "Manual", each `{ title, pages }`. */
export function menuIn(readme) {
  const [, manual] = /^## Manual$(.*)/ms.exec(readme);
  return manual
    .split(/^### /m)
    .map((part, index) => ({
      title: index ? part.split('\n')[0] : 'Manual',
      pages: Array.from(part.matchAll(/\[([^\]]+)\]\(([^)#]+\.md)\)/g), ([, title, file]) => ({
        title,
        name: pageNameOf(file),
      })),
    }))
    .filter(({ pages }) => pages.length);
}

const link = (href, text, attributes = '') => `<a href="${href}"${attributes}>${escapeHtml(text)}</a>`;
const list = (items) => (items.length ? `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>` : '');

export function layout({ name, sections, content, menu, imports }) {
  const headings = sections.filter(({ level }) => level === 2).map(({ id, title }) => link(`#${id}`, title));
  const entry = (page) =>
    page.name === name
      ? link(page.name, page.title, ' aria-current="page"') + list(headings)
      : link(page.name, page.title);
  const overview = { name: 'index.html', title: 'Overview' };
  const order = [overview, ...menu.flatMap(({ pages }) => pages)];
  const at = order.findIndex((page) => page.name === name);
  const turn = (page, rel, word) => (page ? link(page.name, `${word}: ${page.title}`, ` rel="${rel}"`) : '');

  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name === overview.name ? 'Manual' : escapeHtml(sections[0].title)} · spine-stage</title>
<link rel="stylesheet" href="../demo/site.css">
<link rel="stylesheet" href="../demo/manual/manual.css">
<script type="application/json" id="imports">${JSON.stringify(imports)}</script>
<script type="module" src="manual.js"></script>
</head>
<body>
<div class="manual">
<nav class="contents" aria-label="Manual">
<a class="skip" href="#page">Skip to the page</a>
<div role="search">
<input type="search" id="search" placeholder="Search the manual" aria-label="Search the manual" autocomplete="off">
<p id="found" role="status"></p>
<ol id="results"></ol>
</div>
<button type="button" id="menu-button" aria-expanded="false" aria-controls="menu">Contents</button>
<div id="menu">
${list([entry(overview)])}
${menu.map(({ title, pages }) => `<b>${escapeHtml(title)}</b>${list(pages.map(entry))}`).join('\n')}
</div>
</nav>
<main id="page">
${content}
<p class="turn">${turn(order[at - 1], 'prev', 'Previous')} ${turn(order[at + 1], 'next', 'Next')}</p>
</main>
</div>
</body>
</html>
`;
}
