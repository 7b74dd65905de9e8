import '/dist/elements.js';
import { HEIGHT, WIDTH, element } from './crowd.js';
import { KINDS, LIFETIME, TWEEN, homesOf } from './game.js';

let stage;
let hits;

function create(kind, { x, y }) {
  const { url, skeleton, atlas, animation, scale } = KINDS[kind];
  const art = url ? { src: url } : { src: skeleton, atlas, animation };
  const object = document.createElement(url ? 'sprite-anim' : 'spine-anim');
  return stage.appendChild(Object.assign(object, art, { x: x - WIDTH / 2, y: y - HEIGHT / 2, scale }));
}

export async function mount({ kind, count, churn, testers, tweens }) {
  const style = `width: ${WIDTH}px; height: ${HEIGHT}px`;
  stage ??= element('spine-stage', { 'reference-size': `${WIDTH} ${HEIGHT}`, style }, document.body);
  const homes = homesOf({ count, testers });
  const objects = homes.map((home) => create(kind, home));
  await stage.ready;
  if (churn) {
    stage.addTickCallback(() => {
      for (const object of objects.splice(0, churn)) object.remove();
      const first = (window.frameNumber % LIFETIME) * churn;
      for (const home of homes.slice(first, first + churn)) objects.push(create(kind, home));
    });
  }
  if (testers) {
    const [some, others] = [objects.slice(0, testers), objects.slice(testers)];
    stage.addTickCallback(() => {
      hits = 0;
      for (const object of some) for (const other of others) if (object.overlaps(other)) hits++;
    });
  }
  for (const [index, object] of tweens ? objects.entries() : []) {
    const duration = TWEEN.seconds + homes[index].phase;
    object.tween({ x: object.x + TWEEN.distance, alpha: 0.5 }, { duration, easing: 'ease-in-out' });
  }
}

export const report = () => (hits === undefined ? {} : { hits });
