import { walk } from './meadow.js';
import { distance, stage, towards } from './world.js';

const SPEED = 260;
const STILL = { x: 0, y: 0 };
const KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
};

export const fox = document.querySelector('#fox');
export const paws = fox.querySelector('#paws');

const pressed = new Set();
/** Where a tap sent it. */
let goal;

/** The way it last walked or threw. */
export let facing = { x: 0, y: 1 };

export function face(point) {
  facing = towards(fox, point);
  fox.direction = facing;
}

export function walkTo(point) {
  goal = point;
}

export function moveFox(seconds) {
  const held = (way) => Number(KEYS[way].some((code) => pressed.has(code)));
  const keyed = { x: held('right') - held('left'), y: held('down') - held('up') };
  const step = goal ? towards(fox, goal) : towards(STILL, keyed);
  const walks = step.x !== 0 || step.y !== 0;
  fox.play(walks ? 'walk' : 'idle', step);
  if (!walks) return;

  const before = goal && distance(fox, goal);
  walk(fox, step, Math.min(SPEED * seconds, before ?? Infinity));
  // It has arrived, or is as near as it can get.
  if (goal && before - distance(fox, goal) < (SPEED * seconds) / 10) goal = undefined;
  facing = step;
}

stage.addEventListener('keydown', (event) => {
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut || !Object.values(KEYS).flat().includes(event.code)) return;
  event.preventDefault();
  pressed.add(event.code);
  goal = undefined;
});
stage.addEventListener('keyup', ({ code }) => pressed.delete(code));
stage.addEventListener('blur', () => pressed.clear());
