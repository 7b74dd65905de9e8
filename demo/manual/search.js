import { byId, create } from '../dom.js';

const MAX_RESULTS = 12;
/** How many characters of a section are shown before a match, and in all. */
const [LEAD, EXCERPT] = [30, 110];

const [input, results, found] = ['search', 'results', 'found'].map(byId);
let indexing;

async function loadIndex() {
  const [{ default: MiniSearch }, response] = await Promise.all([
    import('minisearch'),
    fetch('sections.json'),
  ]);
  const index = new MiniSearch({
    fields: ['title', 'text', 'page'],
    storeFields: ['title', 'text', 'page'],
    // Code counts too, so `<spine-anim>` and `a=b` are split as prose is.
    tokenize: (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [],
    searchOptions: { boost: { title: 4, page: 2 }, prefix: true, fuzzy: 0.15, combineWith: 'AND' },
  });
  index.addAll(await response.json());
  return index;
}

function itemFor({ id, page, title, text, terms }) {
  const start = Math.max(0, text.toLowerCase().indexOf(terms[0]) - LEAD);
  const excerpt = `${start ? '…' : ''}${text.slice(start, start + EXCERPT)}…`;
  const heading = page === title ? page : `${page} › ${title}`;
  return create(
    'li',
    {},
    create('a', { href: id }, create('b', {}, heading), ' ', create('small', {}, excerpt)),
  );
}

async function search() {
  const index = await (indexing ??= loadIndex()).catch(() => (indexing = undefined));
  const query = input.value.trim();
  const matches = index?.search(query) ?? [];
  results.replaceChildren(...matches.slice(0, MAX_RESULTS).map(itemFor));
  const count = matches.length ? `${matches.length} found` : 'Nothing found';
  found.textContent = query && (index ? count : 'The index did not load. Type again to retry.');
}

export function startSearch() {
  input.oninput = search;
  input.onkeydown = async ({ key }) => {
    if (key !== 'Enter') return;
    await search();
    results.querySelector('a')?.click();
  };
  results.onclick = () => {
    input.value = '';
    search();
  };
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target.matches('input, [contenteditable]')) return;
    event.preventDefault();
    input.focus();
  });
}
