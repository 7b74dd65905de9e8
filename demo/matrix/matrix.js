import { create } from '../dom.js';

const MINORS = ['3.7', '3.8', '4.0', '4.1', '4.2', '4.3'];

const MAJORS = [4, 5, 6, 7, 8];
const SKINS = ['default', 'arctic', 'midnight'];

/** The lines under a loaded cell: its export, and what read it. */
function credits({ info, engine }) {
  const { name } = engine.spine.runtimes.find(({ minor }) => minor === info.runtime);
  const shortName = name.replace('@esotericsoftware/', '').replace(/^@(pixi-spine).*/, '$1');
  return [
    create('b', {}, `Spine ${info.spine}`),
    create('span', {}, `Pixi ${info.pixi}, runtime ${info.runtime}`),
    create('span', { title: name }, shortName),
  ];
}

function cell(pixi, minor) {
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

const rows = MAJORS.map((pixi) =>
  create('section', {}, create('h2', {}, `Pixi ${pixi}`), ...MINORS.map((minor) => cell(pixi, minor))),
);
document.querySelector('.matrix').append(...rows);
