import { isOpen } from './meadow.js';
import { spawn, spiral, stage } from './world.js';

const GEMS = 14;
const SPRING = 'cubic-bezier(0.3, 1.8, 0.6, 1)';

const purse = stage.querySelector('#purse');
const sparks = stage.querySelector('#sparks');
/** Those that can be picked up. */
const lying = new Set();

/** Tops the meadow up. Each gem pops out of the grass a little after the last. */
export function scatterGems() {
  const places = Array.from({ length: 60 }, (_, index) => spiral(index + 1.5, 175)).filter(isOpen);
  const free = places.filter(({ x, y }) => ![...lying].some((gem) => gem.x === x && gem.y === y));
  free.slice(0, Math.max(GEMS - lying.size, 0)).forEach((place, index) => {
    const gem = spawn('gem', place);
    gem.tween({ scale: 0.8 }, { duration: 0.4, delay: index * 0.05, easing: SPRING });
    lying.add(gem);
  });
}

/** A gem leaps out of something, and lands beside it. */
export async function dropGem({ x, y }) {
  const gem = spawn('gem', { x, y });
  const side = [90, -90].find((offset) => isOpen({ x: x + offset, y })) ?? 0;
  gem.tween({ x: x + side, scale: 0.8 }, { duration: 0.5 });
  await gem.tween({ y: y - 110 }, { duration: 0.25, easing: 'ease-out' });
  await gem.tween({ y }, { duration: 0.25, easing: 'ease-in' });
  lying.add(gem);
}

/** Picks up each gem that `collector` touches, and calls back when it has reached the score. */
export function collectGems(collector, onArrival) {
  for (const gem of lying) {
    if (!gem.overlaps(collector)) continue;
    lying.delete(gem);
    Object.assign(sparks, { x: gem.x, y: gem.y - 20 }).emitOnce();
    flyToPurse(gem).then(onArrival);
  }
}

async function flyToPurse(gem) {
  Object.assign(gem, stage.worldToUi(gem.x, gem.y), { layer: 'ui' });
  await gem.tween({ x: purse.x, y: purse.y + 26, scale: 1 }, { duration: 0.5, easing: 'ease-in' });
  gem.remove();
  purse.scale = 1.5;
  purse.tween({ scale: 1 }, { easing: SPRING });
}
