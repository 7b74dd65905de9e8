import { distance, spawn, spiral, towards } from './world.js';

/** How far from the centre anyone walks. A wood stands round that, out to the camera's limits. */
const EDGE = { x: 940, y: 700 };

/** By their cell in the sheet, with how close one can walk to each. */
const [TREE, PINE, BUSH, ROCK, FLOWERS, MUSHROOMS] = [36, 36, 58, 54, 0, 0].map((reach, frame) => ({
  reach,
  frame,
}));
const CLEARING = [FLOWERS, TREE, MUSHROOMS, BUSH, FLOWERS, ROCK, FLOWERS, PINE, MUSHROOMS];
const WOOD = [PINE, TREE, PINE, PINE, BUSH];

const obstacles = [];

const isInClearing = ({ x, y }, margin) => Math.abs(x) <= EDGE.x + margin && Math.abs(y) <= EDGE.y + margin;
const clamp = (value, most) => Math.min(Math.max(value, -most), most);

export function plantMeadow() {
  for (let index = 2; index < 90; index++) {
    const { reach, frame } = CLEARING[index % CLEARING.length];
    const place = spiral(index, 120);
    if (!isInClearing(place, -60)) continue;
    spawn('plant', { ...place, frame });
    if (reach) obstacles.push({ ...place, reach });
  }
  for (let index = 0; index < 600; index++) {
    const place = spiral(index, 72);
    const isWood = !isInClearing(place, 80) && isInClearing(place, 380);
    if (isWood) spawn('plant', { ...place, frame: WOOD[index % WOOD.length].frame });
  }
}

/** Whether one can stand at a point. */
export const isOpen = (point) =>
  isInClearing(point, 0) && obstacles.every((obstacle) => distance(obstacle, point) > obstacle.reach);

/** Moves an element along a vector. It slides round what is in its way, and stays in the clearing. */
export function walk(element, vector, length) {
  const place = { x: element.x + vector.x * length, y: element.y + vector.y * length };
  const keepAt = (point, reach) => {
    const { x, y } = towards(point, place);
    Object.assign(place, { x: point.x + x * reach, y: point.y + y * reach });
  };
  for (const obstacle of obstacles)
    if (distance(obstacle, place) < obstacle.reach) keepAt(obstacle, obstacle.reach);
  Object.assign(element, { x: clamp(place.x, EDGE.x), y: clamp(place.y, EDGE.y) });
}
