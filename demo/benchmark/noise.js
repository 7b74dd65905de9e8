/** Rounds whose ratios differ by more than this share of their median disagree. */
const MAX_SPREAD = 0.25;

/** Why a row's figures cannot be trusted, given each round's milliseconds for both subjects. Empty if they can. */
export function noiseIn(ours, peer) {
  const ratios = ours.map((ms, round) => ms / peer[round]).sort((a, b) => a - b);
  if (!ratios.every((ratio) => ratio > 0 && ratio < Infinity)) return 'the browser’s timer is too coarse';
  // The best and the worst round may be flukes.
  const kept = ratios.length > 3 ? ratios.slice(1, -1) : ratios;
  const spread = (kept.at(-1) - kept[0]) / ratios[ratios.length >> 1];
  return spread > MAX_SPREAD ? `its rounds differ by ${Math.round(100 * spread)}%` : '';
}
