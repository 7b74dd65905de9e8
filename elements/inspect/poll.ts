import { windowOf } from '../base/styles.js';
import { until } from '../features/until.js';
import type { StageHost } from '../host/stage-host.js';
import type { BoxTree } from './box-tree.js';
import { FEW } from './follow-art.js';

const POLL_MS = 250;
/** A crowd that plays is polled by frames, so that each frame's share of the cost stays small on any machine. */
const CROWD_PAUSE = { least: 15, perChange: 0.3 };
/** Frames stop without notice when a crowd leaves the viewport, so a timer checks for that. */
const CROWD_CHECK_MS = 2000;

/** Calls `read` a few times a second, as no event tells that a script has set `x`. It returns how many values changed. */
export function poll(host: StageHost, tree: BoxTree, signal: AbortSignal, read: () => number): void {
  const view = windowOf(host.element);
  let timer: number | undefined;
  /** Defined while frames set the pace. */
  let framesLeft: number | undefined;
  const isBusy = () => host.stage.moving && host.box.inView;

  const run = () => {
    const [changes, count] = [read(), tree.elements.length];
    const pause = CROWD_PAUSE.least + Math.min(changes, count) * CROWD_PAUSE.perChange;
    framesLeft = count > FEW && isBusy() ? pause : undefined;
    wait();
  };
  const wait = () => {
    view.clearTimeout(timer);
    if (framesLeft === undefined) timer = view.setTimeout(run, POLL_MS);
    else timer = view.setTimeout(() => (isBusy() ? wait() : run()), CROWD_CHECK_MS);
  };
  wait();
  const countFrame = () => framesLeft !== undefined && (--framesLeft <= 0 || !isBusy()) && run();
  until(signal, host.stage.stepped.add(countFrame));
  until(signal, () => view.clearTimeout(timer));
}
