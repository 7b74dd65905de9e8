import { create } from '../site.js';

const MINORS = ['3.7', '3.8', '4.0', '4.1', '4.2', '4.3'];

/** The export versions that each Pixi major reads. */
const READS = {
  4: ['3.7', '3.8'],
  5: ['3.7', '3.8'],
  6: ['3.7', '3.8', '4.0', '4.1'],
  7: MINORS,
  8: ['4.0', '4.1', '4.2', '4.3'],
};

const SKINS = ['default', 'arctic', 'midnight'];

function cell(pixi, minor) {
  if (!READS[pixi].includes(minor)) return create('div', { className: 'gap' }, `No reader for ${minor}`);

  const fox = create('spine-anim', {
    src: `../assets/hero/${minor}/hero.json`,
    pixi,
    animation: 'run',
    skin: SKINS[MINORS.indexOf(minor) % SKINS.length],
    alt: 'A running fox',
  });
  const caption = create('figcaption', {}, create('b', {}, `Spine ${minor}`), 'Loading…');
  fox.addEventListener('spine-load', ({ detail: info }) => {
    caption.replaceChildren(
      create('b', {}, `Spine ${info.spine}`),
      `Pixi ${info.pixi}, runtime ${info.runtime}`,
    );
  });
  return create('figure', { className: 'stage-frame' }, fox, caption);
}

const rows = Object.keys(READS).map((pixi) =>
  create('section', {}, create('h2', {}, `Pixi ${pixi}`), ...MINORS.map((minor) => cell(pixi, minor))),
);
document.querySelector('.matrix').append(...rows);
