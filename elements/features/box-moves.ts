import { autoUpdate } from '@floating-ui/dom';
import { until } from './until.js';

/** Calls back now, and whenever a box moves in the viewport, be it by scrolling, by layout or by a transform. */
export function watchMoves(signal: AbortSignal, box: Element, moved: () => void): void {
  until(signal, autoUpdate(box, null, moved));
}
