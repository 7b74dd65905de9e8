import { pathOf } from '../base/tree.js';
import { windowOf } from '../base/styles.js';
import { watchMoves } from '../features/box-moves.js';
import type { AnimOwner } from './owner.js';

/** Whether an element scrolls. The `overflow` of the body applies to the viewport, so the body does not count. */
const isPanel = (at: Element) =>
  !at.matches('html, body') &&
  /auto|scroll/.test(getComputedStyle(at).overflowY) &&
  at.scrollHeight > at.clientHeight;

/** 0 as a box comes in at the bottom of the viewport, or of the panel that scrolls it, and 1 as it leaves at the top. */
function scrolledFraction(box: Element): number {
  const { document, innerHeight } = windowOf(box);
  let passing: Element | null = box;
  let panel: Element | undefined;
  for (const at of pathOf(box)) {
    if (at !== box && isPanel(at)) panel = at;
    if (panel) break;
    const { position } = getComputedStyle(at);
    // A `sticky` box stands still, so the fraction follows its parent section.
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
  const scrub = () => actor.configure({ scrub: Math.min(Math.max(scrolledFraction(element) || 0, 0), 1) });
  watchMoves(signal, element, scrub);
}
