/** How many bets three, four and five of a symbol pay. Each is a skin of the skeleton `symbol`. */
export const PAYS = {
  seven: [10, 40, 200],
  star: [6, 20, 80],
  gem: [5, 15, 50],
  bell: [4, 10, 30],
  grapes: [3, 6, 15],
  cherry: [2, 4, 10],
};
export const BETS = [10, 20, 50, 100];
export const START_CREDIT = 1000;

/** What a reel draws from, so the symbols that pay least come up most. */
const STRIP = Object.keys(PAYS).flatMap((symbol, index) => Array(index + 2).fill(symbol));
const ROWS = [0, 1, 2];

export const anySymbol = () => STRIP[Math.floor(Math.random() * STRIP.length)];

/** Three symbols for each of five reels, top to bottom. */
export const drawWindow = () => Array.from({ length: 5 }, () => ROWS.map(anySymbol));

/** The rows that start with three or more of a kind. */
export function winsIn(reels) {
  return ROWS.flatMap((row) => {
    const line = reels.map((reel) => reel[row]);
    const [symbol] = line;
    const length = [...line, undefined].findIndex((each) => each !== symbol);
    return length < 3 ? [] : { row, symbol, length, bets: PAYS[symbol][length - 3] };
  });
}
