import { byId } from '../dom.js';

const REACTIONS = { face: 'wave', belly: 'jump' };

const [hero, shaken, poked] = ['hero', 'shaken', 'poked'].map((id) => byId(id).querySelector('spine-anim'));

/** The visitor's files, by a URL made up for each. A `blob:` URL would need a looser Content Security Policy. */
const pictures = new Map();
hero.resolveUrl = (url) => pictures.get(url);

byId('picture').addEventListener(
  'change',
  ({
    target: {
      files: [file],
    },
  }) => {
    if (!file) return;
    const { href } = new URL(`yours/${pictures.size}/${encodeURIComponent(file.name)}`, location);
    pictures.set(href, file);
    byId('picture-problem').textContent = '';
    hero.querySelector('[name=flag]').setAttribute('image', href);
  },
);
hero.addEventListener('spine-error', ({ detail }) => (byId('picture-problem').textContent = detail.message));

byId('shift').addEventListener('input', ({ target }) => {
  shaken.style.translate = `${target.value}%`;
});

// A finger does not move before it lands.
for (const type of ['pointermove', 'pointerdown']) {
  poked.addEventListener(type, ({ area }) => {
    document.querySelector('output').value = area ? `"${area}"` : 'neither';
  });
}
poked.addEventListener('click', ({ area }) => area && poked.play(REACTIONS[area]));
