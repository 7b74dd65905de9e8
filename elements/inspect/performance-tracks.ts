import { until } from '../features/until.js';
import { elementsByActor } from '../host/pointers.js';
import type { StageHost } from '../host/stage-host.js';
import { labelOf } from './label.js';

const COLORS = { Loading: 'tertiary', Posing: 'primary', Drawing: 'secondary' };

/** The arguments of Chrome's longer form of `console.timeStamp`. */
type Bar = [label: string, startMs: number, endMs: number, track: string, group: string, color: string];

/** Adds a bar that ends now. */
type AddBar = (track: keyof typeof COLORS, label: string, startMs: number) => void;

function trackFrames({ element, stage, runner }: StageHost, add: AddBar, signal: AbortSignal): void {
  const { beforeStep } = stage;
  const label = labelOf(element);
  let stepStartMs: number | undefined;
  // After the tick callbacks, whose time is the page's own.
  stage.beforeStep = () => {
    stepStartMs = performance.now();
    beforeStep?.();
  };
  const stepped = () => stepStartMs !== undefined && add('Posing', label, stepStartMs);
  const drawn = (milliseconds: number) => add('Drawing', label, performance.now() - milliseconds);
  until(signal, () => (stage.beforeStep = beforeStep));
  until(signal, stage.stepped.add(stepped));
  until(signal, runner.drawn.add(drawn));
}

function trackLoads({ element, stage, loads }: StageHost, add: AddBar, signal: AbortSignal): void {
  const started = new Map<object, { label: string; startMs: number }>();
  const loading: ReadonlyMap<object, unknown> = loads.loading;
  const hostUpdated = () => {
    for (const [load, { label, startMs }] of started) {
      if (loading.has(load)) continue;
      started.delete(load);
      add('Loading', label, startMs);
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

/**
 * Shows a stage's loading, posing and drawing as tracks in Chrome's Performance panel. Returns the function that hands
 * the bars to the browser. They are batched because a console call in each frame costs more than many in a row.
 */
export function trackPerformance(host: StageHost, signal: AbortSignal): () => void {
  const bars: Bar[] = [];
  const add: AddBar = (track, label, startMs) =>
    bars.push([label, startMs, performance.now(), track, 'spine-stage', COLORS[track]]);
  trackFrames(host, add, signal);
  trackLoads(host, add, signal);
  return () => {
    const { timeStamp } = console as { timeStamp?: (...bar: Bar) => void };
    for (const bar of bars.splice(0)) timeStamp?.(...bar);
  };
}
