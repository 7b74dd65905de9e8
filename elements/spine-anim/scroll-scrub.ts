import { pathOf } from '../base/tree.js';
import { watchMoves } from '../features/box-moves.js';
import type { AnimOwner } from './owner.js';

/** Scrubs from 0, as the box comes in at the bottom of the viewport, to 1, as it leaves at the top. */
export function start(owner: AnimOwner, signal: AbortSignal): undefined {
  const { element } = owner.host;
  watchMoves(signal, element, () => {
    // What sticks stands still, and it is the section around it that passes.
    const sticky = pathOf(element).findLast((at) => getComputedStyle(at).position === 'sticky');
    const { top, height } = (sticky?.parentElement ?? element).getBoundingClientRect();
    owner.actor.configure({ scrub: Math.min(Math.max((innerHeight - top) / (innerHeight + height), 0), 1) });
  });
}
