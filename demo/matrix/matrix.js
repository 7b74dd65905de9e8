import { create } from '../dom.js';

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

/** The lines under a loaded cell: its export, and what read it. */
function credits({ info, engine }) {
  const { name, packageVersion = '' } = engine.spine.runtimes.find(({ minor }) => minor === info.runtime);
  const shortName = name.replace('@esotericsoftware/', '').replace(/^@(pixi-spine).*/, '$1');
  return [
    create('b', {}, `Spine ${info.spine}`),
    create('span', {}, `Pixi ${info.pixi}, runtime ${info.runtime}`),
    create('span', { title: name }, `${shortName} ${packageVersion}`.trim()),
  ];
}

function cell(pixi, minor) {
  if (!READS[pixi].includes(minor)) return create('div', { className: 'gap' }, `No reader for ${minor}`);

  const fox = create('spine-anim', {
    src: `../assets/hero/${minor}/hero.json`,
    pixi,
    animation: 'run',
    skin: SKINS[MINORS.indexOf(minor) % SKINS.length],
    alt: 'A running fox',
  });
  const caption = create('figcaption', {}, create('b', {}, `Spine ${minor}`));
  fox.addEventListener('spine-load', () => caption.replaceChildren(...credits(fox)));
  return create('figure', { className: 'stage-frame' }, fox, caption);
}

const rows = Object.keys(READS).map((pixi) =>
  create('section', {}, create('h2', {}, `Pixi ${pixi}`), ...MINORS.map((minor) => cell(pixi, minor))),
);
document.querySelector('.matrix').append(...rows);
