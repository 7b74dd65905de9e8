import { distance, spawn } from './world.js';

const SPEED = 720;
const RANGE = 560;

const flying = new Set();

export function throwStar(from, vector) {
  const star = spawn('star', from);
  star.addEventListener('sprite-complete', () => star.remove());
  flying.add({ star, from, vector });
}

/** Moves the stars on, and calls back with each slime that one hits. */
export function moveStars(seconds, slimes, onHit) {
  for (const flight of flying) {
    const { star, from, vector } = flight;
    star.x += vector.x * SPEED * seconds;
    star.y += vector.y * SPEED * seconds;
    const hit = slimes.find((slime) => star.overlaps(slime.element));
    if (!hit && distance(from, star) < RANGE) continue;
    flying.delete(flight);
    star.play('burst');
    if (hit) onHit(hit);
  }
}
