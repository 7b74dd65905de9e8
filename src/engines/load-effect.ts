import type { Engine, FiltersPort, TilesPort } from '../ports/index.js';
import { loadChunk } from '../shared/errors.js';

interface EffectLoaders {
  filters(): Promise<FiltersPort>;
  tiles(): Promise<TilesPort>;
}

/** The `load` of a game's engine. Only elements draw with these ports, so a game without them never fetches the code. */
export async function loadEffect(engine: Engine, feature: string, loaders: EffectLoaders): Promise<void> {
  if ((feature !== 'filters' && feature !== 'tiles') || engine[feature]) return;
  Object.assign(engine, { [feature]: await loadChunk<object>(feature, loaders[feature]()) });
}
