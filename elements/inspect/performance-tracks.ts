import { until } from '../features/until.js';
import { elementsByActor } from '../host/pointers.js';
import type { StageHost } from '../host/stage-host.js';
import { labelOf } from './label.js';

const COLORS = { Loading: 'tertiary', Posing: 'primary', Drawing: 'secondary' };

/** The arguments of Chrome's longer form of `console.timeStamp`. */
type Bar = [label: string, startMs: number, endMs: number, track: string, group: string, color: string];

/** Shows a stage's loading, posing and drawing as tracks in Chrome's Performance panel. */
export class PerformanceTracks {
  readonly #bars: Bar[] = [];

  constructor(host: StageHost, signal: AbortSignal) {
    const { element, stage, runner } = host;
    const { beforeStep } = stage;
    const label = labelOf(element);
    let stepStartMs: number | undefined;
    // After the tick callbacks, whose time is the page's own.
    stage.beforeStep = () => {
      stepStartMs = performance.now();
      beforeStep?.();
    };
    until(signal, () => (stage.beforeStep = beforeStep));
    until(
      signal,
      stage.stepped.add(() => stepStartMs !== undefined && this.#add('Posing', label, stepStartMs)),
    );
    until(
      signal,
      runner.drawn.add((milliseconds) => this.#add('Drawing', label, performance.now() - milliseconds)),
    );
    this.#trackLoads(host, signal);
  }

  /** Hands the bars to the browser. One call of the console in each frame would cost more than many in a row do. */
  flush(): void {
    const { timeStamp } = console as { timeStamp?: (...bar: Bar) => void };
    for (const bar of this.#bars.splice(0)) timeStamp?.(...bar);
  }

  /** Adds a bar that ends now. */
  #add(track: keyof typeof COLORS, label: string, startMs: number): void {
    this.#bars.push([label, startMs, performance.now(), track, 'spine-stage', COLORS[track]]);
  }

  #trackLoads({ element, stage, loads }: StageHost, signal: AbortSignal): void {
    const started = new Map<object, { label: string; startMs: number }>();
    const loading: ReadonlyMap<object, unknown> = loads.loading;
    const hostUpdated = () => {
      for (const [load, { label, startMs }] of started) {
        if (loading.has(load)) continue;
        started.delete(load);
        this.#add('Loading', label, startMs);
      }
      if (started.size === loading.size) return;
      for (const actor of stage.actors()) {
        const [load, owner] = [actor.listener, elementsByActor.get(actor)];
        if (load && owner && loading.has(load) && !started.has(load))
          started.set(load, { label: labelOf(owner), startMs: performance.now() });
      }
    };
    // The stage's element updates whenever a load begins or ends.
    const controller = { hostUpdated };
    element.addController(controller);
    until(signal, () => element.removeController(controller));
    hostUpdated();
  }
}
