import { distance, spawn, spiral, towards } from './world.js';

const CENTRE = { x: 0, y: 0 };
/** The clearing where everyone walks. A wood stands round it, as far as the camera sees. */
const RADIUS = 760;
const TILE = 512;
const TILES_ACROSS = 8;

/** By their cell in the sheet, with how close one can walk to each. */
const [TREE, PINE, BUSH, ROCK, FLOWERS, MUSHROOMS] = [36, 36, 58, 54, 0, 0].map((reach, frame) => ({
  reach,
  frame,
}));
const CLEARING = [FLOWERS, TREE, MUSHROOMS, BUSH, FLOWERS, ROCK, FLOWERS, PINE, MUSHROOMS];
const WOOD = [PINE, TREE, PINE, PINE, BUSH];

const obstacles = [];

export function plantMeadow() {
  const along = (index) => (index - (TILES_ACROSS - 1) / 2) * TILE;
  for (let tile = 0; tile < TILES_ACROSS ** 2; tile++) {
    spawn('tile', { x: along(tile % TILES_ACROSS), y: along(Math.floor(tile / TILES_ACROSS)) });
  }
  for (let index = 2; index < 36; index++) {
    const { reach, frame } = CLEARING[index % CLEARING.length];
    const place = spiral(index, 120);
    spawn('plant', { ...place, frame });
    if (reach) obstacles.push({ ...place, reach });
  }
  for (let index = 100; index < 380; index++) {
    spawn('plant', { ...spiral(index, 84), frame: WOOD[index % WOOD.length].frame });
  }
}

/** Moves an element along a vector. It slides round what is in its way, and stays in the clearing. */
export function walk(element, vector, length) {
  const place = { x: element.x + vector.x * length, y: element.y + vector.y * length };
  const keepAt = (point, reach) => {
    const { x, y } = towards(point, place);
    Object.assign(place, { x: point.x + x * reach, y: point.y + y * reach });
  };
  for (const obstacle of obstacles)
    if (distance(obstacle, place) < obstacle.reach) keepAt(obstacle, obstacle.reach);
  if (distance(CENTRE, place) > RADIUS) keepAt(CENTRE, RADIUS);
  Object.assign(element, place);
}
