import { pathOf } from '../base/tree.js';
import { windowOf } from '../base/styles.js';
import { watchMoves } from '../features/box-moves.js';
import type { AnimOwner } from './owner.js';

/** The body's `overflow` is the viewport's. */
const isPanel = (at: Element) =>
  !at.matches('html, body') &&
  /auto|scroll/.test(getComputedStyle(at).overflowY) &&
  at.scrollHeight > at.clientHeight;

/** 0 as a box comes in at the bottom of the viewport, or of the panel that scrolls it, and 1 as it leaves at the top. */
function wayOf(box: Element): number {
  const { document, innerHeight } = windowOf(box);
  let passing: Element | null = box;
  let panel: Element | undefined;
  for (const at of pathOf(box)) {
    if (at !== box && isPanel(at)) panel = at;
    if (panel) break;
    const { position } = getComputedStyle(at);
    // What sticks stands still, and it is the section around it that passes.
    if (position === 'sticky') passing = at.parentElement ?? at;
    if (position === 'fixed') passing = null;
  }
  if (!passing || passing === panel) {
    const { scrollTop, scrollHeight, clientHeight } = panel ?? document.scrollingElement ?? box;
    return scrollTop / (scrollHeight - clientHeight);
  }
  const shown = panel?.getBoundingClientRect();
  const [start, end] = [Math.min(shown?.bottom ?? Infinity, innerHeight), Math.max(shown?.top ?? 0, 0)];
  const { top, height } = passing.getBoundingClientRect();
  return (start - top) / (Math.max(start - end, 0) + height);
}

export function start({ actor, host: { element } }: AnimOwner, signal: AbortSignal): undefined {
  watchMoves(signal, element, () =>
    actor.configure({ scrub: Math.min(Math.max(wayOf(element) || 0, 0), 1) }),
  );
}
