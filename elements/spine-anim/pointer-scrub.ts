import { css } from '@lit/reactive-element';
import { styleUntil } from '../features/until.js';
import type { AnimOwner } from './owner.js';

/** A finger that goes across scrubs, and one that goes up or down scrolls the page. */
const touchStyles = css`
  :host {
    touch-action: pan-y pinch-zoom;
  }
`;

/** Scrubs from 0, with the pointer at the box's left, to 1 at its right. */
export function start({ actor, host }: AnimOwner, signal: AbortSignal): undefined {
  const follow = (event: PointerEvent) => {
    // A fast mouse may leave with no move near the edge, so its leave counts. A touch that scrolls has no position.
    if (event.type === 'pointerleave' && event.pointerType === 'touch') return;
    const share = host.pointers.screenPoint(event).x / host.stage.view.width;
    actor.configure({ scrub: Math.min(Math.max(share || 0, 0), 1) });
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerleave'] as const)
    host.element.addEventListener(type, follow, { signal });
  styleUntil(signal, host.element, touchStyles);
  actor.configure({ scrub: actor.settings.scrub ?? 0 });
}
