import { face, facing, fox, moveFox, paws, walkTo } from './fox.js';
import { collectGems, dropGem, scatterGems } from './gems.js';
import { plantMeadow } from './meadow.js';
import { spawnSlimes } from './slimes.js';
import { moveStars, throwStar } from './stars.js';
import { camera, stage } from './world.js';

const POINTS_PER_TAG = 100;
const POINTS_PER_GEM = 25;
const SLIME_SPEED_PER_ROUND = 28;
const SECONDS_BETWEEN_ROUNDS = 2;
/** Stars fly at the height of a slime's middle. */
const PAW_HEIGHT = 32;

plantMeadow();
const slimes = spawnSlimes();
scatterGems();

let score = 0;
let round = 1;
let secondsWon = 0;

const countTagged = () => slimes.filter((slime) => slime.tagged).length;
const hasWon = () => countTagged() === slimes.length;

function showScore() {
  const progress = hasWon() ? 'all tagged!' : `${countTagged()} of ${slimes.length}`;
  stage.querySelector('#score').textContent = score;
  stage.querySelector('#progress').textContent = `Round ${round}: ${progress}`;
}

function earn(points) {
  score += points * round;
  showScore();
}

function tag(slime) {
  slime.element.play('hit');
  if (slime.tagged) return;
  slime.tagged = true;
  camera.shake(8, 0.3);
  dropGem(slime.element);
  earn(POINTS_PER_TAG);
}

function startNextRound() {
  round++;
  secondsWon = 0;
  for (const slime of slimes) slime.tagged = false;
  scatterGems();
  showScore();
}

function throwAhead() {
  throwStar({ x: fox.x, y: fox.y - PAW_HEIGHT }, facing);
}

stage.addTickCallback((seconds) => {
  moveFox(seconds);
  for (const slime of slimes) slime.stroll(seconds, SLIME_SPEED_PER_ROUND * round);
  moveStars(seconds, slimes, tag);
  collectGems(paws, () => earn(POINTS_PER_GEM));
  if (hasWon() && (secondsWon += seconds) > SECONDS_BETWEEN_ROUNDS) startNextRound();
});

stage.addEventListener('keydown', (event) => {
  if (event.code !== 'Space') return;
  event.preventDefault();
  if (!event.repeat) throwAhead();
});

stage.addEventListener('click', ({ target, worldX, worldY }) => {
  const slime = target.closest('spine-anim');
  if (!slime) return walkTo({ x: worldX, y: worldY });
  face(slime);
  return throwAhead();
});

showScore();
stage.focus({ preventScroll: true });
