import { logEvents } from '../event-log.js';

const hero = document.querySelector('#hero spine-anim');
const form = document.querySelector('form');
const { animation, speed, repeat, alpha, reverse, stop } = form.elements;

const options = () => ({
  speed: speed.valueAsNumber,
  repeat: repeat.valueAsNumber,
  alpha: alpha.valueAsNumber,
  reverse: reverse.checked,
});

function showCall() {
  const fields = Object.entries(options()).map(([name, value]) => `${name}: ${value}`);
  document.querySelector('#call').textContent = `hero.play('${animation.value}', { ${fields.join(', ')} })`;
}

form.addEventListener('input', showCall);
form.addEventListener('submit', (event) => {
  event.preventDefault();
  hero.paused = false;
  hero.play(animation.value, options());
});
stop.addEventListener('click', () => hero.stop());

showCall();
logEvents(hero, document.querySelector('.event-log'));
