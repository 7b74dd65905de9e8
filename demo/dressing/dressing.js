const REACTIONS = { face: 'wave', belly: 'jump' };

const [shaken, poked] = ['#shaken', '#poked'].map((frame) => document.querySelector(`${frame} spine-anim`));

document.querySelector('#shift').addEventListener('input', ({ target }) => {
  shaken.style.translate = `${target.value}%`;
});

poked.addEventListener('pointermove', ({ area }) => {
  document.querySelector('output').value = area ? `"${area}"` : 'undefined';
});
poked.addEventListener('click', ({ area }) => area && poked.play(REACTIONS[area]));
