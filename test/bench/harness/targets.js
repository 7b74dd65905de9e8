import { frameCost } from './measures.js';

/** A visitor without a GPU loses no frame rate. Wall time is noisy, so 5% counts as a tie. */
export const noSlowerThan = (peer) => ({ metric: 'fps', peer, min: 0.95 });

/**
 * A case that times the frames of one of our scenes against its hand-written twin. Both are mounted with `options`,
 * and ours may take at most `max` of the peer's time.
 */
export function frameCase({ scenes: [ours, peer], options, max, targets = [], ...description }) {
  return {
    ...description,
    measure: frameCost,
    subjects: { ours: { scene: ours, ...options }, 'hand-written': { scene: peer, ...options } },
    targets: [{ metric: 'ms/frame', peer: 'hand-written', max }, noSlowerThan('hand-written'), ...targets],
  };
}
