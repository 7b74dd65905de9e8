import { Reel } from './reel.js';
import { BETS, drawWindow, PAYS, START_CREDIT, winsIn } from './rules.js';

const stage = document.querySelector('spine-stage');
const game = stage.querySelector('#slots');
const status = document.querySelector('[role=status]');

const OPENING = [
  'bell seven grapes',
  'cherry seven star',
  'gem seven bell',
  'star cherry gem',
  'grapes bell cherry',
];
const reels = Array.from(
  game.querySelectorAll('.reel'),
  (layout, index) => new Reel(layout, OPENING[index].split(' ')),
);

const state = { credit: START_CREDIT, bet: BETS[0], isSpinning: false, showsPaytable: false };
const format = (number) => number.toLocaleString('en');

/** Changes the state, and declares all that follows from it. */
function update(changes) {
  const { credit, bet, isSpinning, showsPaytable } = Object.assign(state, changes);
  const usable = { info: true, spin: bet <= credit, bet_down: bet > BETS[0], bet_up: bet < BETS.at(-1) };
  game.disabledButtons = Object.keys(usable).filter((key) => isSpinning || !usable[key]);
  game.state = game.modal = showsPaytable ? 'paytable' : '';
  game.querySelector('[name=credit]').textContent = format(credit);
  game.querySelector('[name=bet]').textContent = bet;
  for (const text of game.querySelectorAll('[data-symbol]'))
    text.textContent = PAYS[text.dataset.symbol].map((bets) => bets * bet).join(' - ');
}

/** Tells the news, and why the spin button rests if it does. */
function announce(news) {
  status.textContent =
    state.bet > state.credit ? `${news} The bet is above your credit: lower it to spin.` : news;
}

function celebrate(wins, prize) {
  const isWinning = (reel, row) => wins.some((win) => win.row === row && reel < win.length);
  reels.forEach((reel, index) => reel.mark((row) => (isWinning(index, row) ? 'win' : 'dim')));
  game.setText('prize', `+${format(prize)}`);
  game.playEvent('win');
  game.querySelector('spine-particles').emitOnce();
}

async function spin() {
  const symbols = drawWindow();
  update({ credit: state.credit - state.bet, isSpinning: true });
  status.textContent = 'Spinning…';
  await Promise.all(reels.map((reel, index) => reel.rollTo(symbols[index], 1 / (1 + index * 0.2))));

  const wins = winsIn(symbols);
  const prize = wins.reduce((sum, { bets }) => sum + bets * state.bet, 0);
  const isBroke = state.credit + prize < BETS[0];
  update({ credit: isBroke ? START_CREDIT : state.credit + prize, isSpinning: false });
  if (prize) celebrate(wins, prize);
  const lines = wins.map(({ length, symbol }) => `${length} × ${symbol}`).join(' and ');
  const outcome = prize
    ? `${lines}: you win ${format(prize)}.`
    : isBroke
      ? 'The fox lends you more.'
      : 'No win.';
  announce(`${outcome} Credit ${format(state.credit)}.`);
}

function changeBet(steps) {
  update({ bet: BETS[BETS.indexOf(state.bet) + steps] });
  announce(`Bet ${state.bet}.`);
}

const actions = {
  spin_click: spin,
  bet_down_click: () => changeBet(-1),
  bet_up_click: () => changeBet(1),
  info_click: () => update({ showsPaytable: true }),
  close_click: () => update({ showsPaytable: false }),
};

game.addEventListener('spine-event', ({ detail }) => actions[detail.name]?.());
addEventListener('keydown', ({ key }) => key === 'Escape' && actions.close_click());
document.querySelector('#sound').addEventListener('change', ({ target }) => {
  for (const layout of stage.querySelectorAll('spine-layout')) layout.muted = !target.checked;
});
for (const type of ['spine-progress', 'spine-load'])
  stage.addEventListener(type, () => (stage.querySelector('progress').value = stage.progress));
update();
