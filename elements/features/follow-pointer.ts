import type { Point } from '../../src/ports/index.js';
import { cached } from '../../src/shared/memo.js';
import { Signal } from '../../src/shared/signal.js';
import { windowOf } from '../base/styles.js';
import type { StageHost } from '../host/stage-host.js';

const TYPES = ['pointermove', 'pointerdown'] as const;

const followersOf = new WeakMap<
  StageHost,
  { signal: Signal<Point>; report: (event: PointerEvent) => void }
>();

/** Reports the pointer wherever on the page it goes, in a stage's screen pixels. Returns the listener's remover. */
export function followPointer(host: StageHost, listener: (point: Point) => void): () => void {
  const view = windowOf(host.element);
  const { signal, report } = cached(followersOf, host, () => {
    const signal = new Signal<Point>();
    return { signal, report: (event) => signal.emit(host.pointers.screenPoint(event)) };
  });
  for (const type of TYPES) view.addEventListener(type, report, true);
  const remove = signal.add(listener);
  return () => {
    remove();
    if (!signal.size) for (const type of TYPES) view.removeEventListener(type, report, true);
  };
}
