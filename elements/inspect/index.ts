// `inspect`: makes the elements in a stage visible to the browser's developer tools, and to test tools.
import type { StageHost } from '../host/stage-host.js';
import { dragWithAlt } from './alt-drag.js';
import { BoxEvents } from './box-events.js';
import { BoxTree } from './box-tree.js';
import { followArt } from './follow-art.js';
import { mirrorAttributes } from './mirror.js';
import { trackPerformance } from './performance-tracks.js';
import { showInPixiDevtools } from './pixi-devtools.js';
import { poll } from './poll.js';

export function start(_element: HTMLElement, signal: AbortSignal, host: StageHost): undefined {
  // First, so that its bars leave out the time of the rest.
  const flushTracks = trackPerformance(host, signal);
  const boxes = new BoxTree(host, signal);
  const mirror = mirrorAttributes(signal);
  const catchUp = followArt(host, boxes, signal);
  new BoxEvents(host, boxes, signal);
  dragWithAlt(host, boxes, signal);
  showInPixiDevtools(host, signal);
  poll(host, boxes, signal, () => {
    const changes = mirror([host.element, ...boxes.elements]);
    catchUp(changes > 0);
    flushTracks();
    return changes;
  });
}
