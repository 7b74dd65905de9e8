import { logEvents } from '../event-log.js';
import { drawRound } from './rules.js';

const stage = document.querySelector('spine-stage');
const machine = stage.querySelector('spine-layout');
const scoreText = machine.querySelector('spine-text');
const spoken = document.querySelector('.spoken');
const settings = document.querySelector('form');

const REELS = ['reel_1', 'reel_2', 'reel_3'];
let score = 0;
/** The round that the reels are spinning for, if they are. */
let round;

function showSymbols(reel) {
  round?.reels[REELS.indexOf(reel)].forEach((symbol, row) => {
    machine.querySelector(`[name="symbol_${row + 1}_${reel}"]`).setAttribute('skin', symbol);
  });
}

function pay() {
  if (!round) return;
  const { reels, prize, isWin } = round;
  round = undefined;
  score += prize;
  scoreText.textContent = score.toLocaleString('en');
  spoken.textContent = `${reels.map(([, middle]) => middle).join(', ')}. Score ${score}.`;
  if (!isWin) return;
  machine.setText('prize', `+${prize.toLocaleString('en')}`);
  machine.playEvent('win');
}

/** By the name of an event that the artist keyed in a timeline. */
const cues = {
  spin: () => (round = drawRound()),
  reel_hidden: ({ spineId }) => showSymbols(spineId),
  settled: pay,
};

machine.addEventListener('spine-event', ({ detail }) => cues[detail.name]?.(detail));

// Another export starts at rest, so a round that it cut short ends here.
machine.addEventListener('spine-load', () => {
  REELS.forEach(showSymbols);
  pay();
});

async function showInfo() {
  await stage.ready;
  const { pixi, renderer, spine } = machine.info;
  const surface = renderer === 'webgl' ? 'WebGL' : 'Canvas 2D';
  settings.info.value =
    machine.status === 'ready' ? `Spine ${spine} on Pixi ${pixi}, ${surface}` : 'Failed to load';
}

settings.addEventListener('change', () => {
  const pixi = settings.pixi.value;
  stage.pixi = pixi;
  // Any export plays on any Pixi. The older ones get an older export, to show both.
  machine.src = `assets/machine/${pixi < 7 ? '3.8' : '4.2'}/manifest.json`;
  machine.muted = !settings.sound.checked;
  showInfo();
});

showInfo();
logEvents(stage, document.querySelector('.event-log'), { except: ['spine-complete', 'spine-sound'] });
