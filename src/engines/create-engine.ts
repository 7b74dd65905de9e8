import type { Engine, EngineFeature } from '../ports/index.js';
import { cached } from '../shared/memo.js';

/** Downloads a feature, and returns its port if it has one. */
export type FeatureLoader = (feature: EngineFeature | 'baking') => Promise<unknown> | undefined;

/** Builds every engine, a game's or the elements'. Its `load` adds the port of each feature on demand. */
export function createEngine<Ports extends Omit<Engine, 'load'>>(ports: Ports, loadFeature: FeatureLoader) {
  // Callers share one promise, so that they continue together and are drawn in one frame.
  const loads = new Map<string, Promise<void>>();
  async function install(feature: EngineFeature | 'baking'): Promise<void> {
    const port = await loadFeature(feature);
    if (port) Object.assign(engine, { [feature]: port });
  }
  const load: Engine['load'] & {} = (feature) =>
    cached(loads, feature, () =>
      install(feature).catch((error: unknown) => {
        loads.delete(feature);
        throw error;
      }),
    );
  const engine = { ...ports, load };
  return engine;
}
