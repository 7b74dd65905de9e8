/** What three of a symbol pay. Each is a skin of the skeleton `symbol`. */
const PRIZES = { cherry: 100, grapes: 150, bell: 250, gem: 500, star: 750, seven: 1777 };
const PAIR_PRIZE = 20;
const WIN_CHANCE = 0.3;

const SYMBOLS = Object.keys(PRIZES);
const anySymbol = () => SYMBOLS[Math.floor(Math.random() * SYMBOLS.length)];

/** A round: the symbols that each reel will show, top to bottom, and what the middle row pays. */
export function drawRound() {
  const lucky = Math.random() < WIN_CHANCE ? anySymbol() : undefined;
  const line = Array.from({ length: 3 }, () => lucky ?? anySymbol());
  const kinds = new Set(line).size;
  return {
    reels: line.map((middle) => [anySymbol(), middle, anySymbol()]),
    isWin: kinds === 1,
    prize: { 1: PRIZES[line[0]], 2: PAIR_PRIZE, 3: 0 }[kinds],
  };
}
