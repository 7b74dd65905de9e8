// The script of each page of the manual. It is bundled into the manual's own folder.
import '../site.js';
import { byId } from '../dom.js';
import { startExamples } from './live-examples.js';
import { startSearch } from './search.js';

const button = byId('menu-button');
const showMenu = (isShown) => button.setAttribute('aria-expanded', isShown);
button.onclick = () => showMenu(button.getAttribute('aria-expanded') === 'false');
byId('menu').onclick = () => showMenu(false);

startSearch();
startExamples();
// The examples have just taken their room above the heading that a link named.
if (location.hash && performance.getEntriesByType('navigation')[0]?.type === 'navigate')
  byId(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
