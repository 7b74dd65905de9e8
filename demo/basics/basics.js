import { logEvents } from '../event-log.js';
import { showMarkup } from './markup.js';

const hero = document.querySelector('#hero spine-anim');

document.querySelector('form').addEventListener('input', ({ target: { type, name, value, checked } }) => {
  if (type === 'checkbox') hero.toggleAttribute(name, checked);
  else hero.setAttribute(name, value);
});

for (const slime of document.querySelectorAll('#slimes spine-anim')) {
  slime.addEventListener('click', () => slime.play('hit'));
}

logEvents(hero, document.querySelector('.event-log'));
document.querySelectorAll('.example').forEach(showMarkup);
