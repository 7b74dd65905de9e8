// Adds the header that every page shares.
import { create } from './dom.js';

const PAGES = [
  ['Slot machine', './'],
  ['Slot game', 'slots/'],
  ['Basics', 'basics/'],
  ['Directing', 'directing/'],
  ['Mascot', 'mascot/'],
  ['Dressing', 'dressing/'],
  ['Box', 'box/'],
  ['Matrix', 'matrix/'],
  ['Game', 'game/'],
  ['Engines', 'engines/'],
  ['Playground', 'playground/'],
  ['Benchmark', 'benchmark/'],
];

const urlOf = (path) => new URL(path, import.meta.url).href;

const [manual, ...links] = [['Manual', '../docs/'], ...PAGES].map(([title, path]) =>
  create('a', { href: urlOf(path) }, title),
);
manual.className = 'to-manual';
[manual, ...links]
  .findLast((link) => location.href.startsWith(link.href))
  ?.setAttribute('aria-current', 'page');

const icon = urlOf('assets/icon.png');
document.head.append(create('link', { rel: 'icon', href: icon }));
document.body.prepend(
  create(
    'header',
    { className: 'site-header' },
    create(
      'a',
      { className: 'brand', href: urlOf('./') },
      create('img', { src: icon, alt: '' }),
      create('span', {}, 'spine-stage'),
    ),
    manual,
    create('nav', { ariaLabel: 'Demos' }, ...links),
  ),
);

const current = document.querySelector('.site-header nav [aria-current]');
const menu = current?.parentElement;
menu?.scrollTo(current.offsetLeft - menu.offsetLeft - (menu.clientWidth - current.offsetWidth) / 2, 0);
