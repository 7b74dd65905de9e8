import type { Engine, EngineFeature, EngineOptions } from '../ports/index.js';
import { createEngine } from '../engines/create-engine.js';
import { installBaking, withBaking } from '../engines/lazy-baking.js';
import { createAssets } from '../renderers/shared/assets.js';
import { SpineStageError } from '../shared/errors.js';
import { lazy } from '../shared/lazy.js';
import { warnInConsole } from '../shared/warn.js';
import { lazySpinePort } from './lazy-spine.js';
import type { Stack, StackName, Stacks } from './stack.js';

const isolation = lazy('isolate', () => import('../renderers/no-pixi/opacity.js'));
const stacks: Stacks = {
  none: lazy('the renderer', () => import('./no-pixi-stack.js')),
  8: lazy('Pixi 8', () => import('./pixi8-stack.js')),
};

/** The older majors come from an entry point, so that a bundle without them holds none of their files. */
export function addStacks(more: Stacks): void {
  Object.assign(stacks, more);
}

function loadStack(name: StackName): Promise<{ stack: Stack }> {
  const loading = stacks[name]?.load();
  if (loading) return loading;
  const remedy = `Import spine-stage/elements in its place, or leave out pixi="${name}".`;
  throw new SpineStageError(
    'unsupported-version',
    `spine-stage/elements/pixi8 has no Pixi ${name}. ${remedy}`,
  );
}

export interface BundledEngineOptions extends EngineOptions {
  /** An engine with no Pixi calls it, in place of loading a feature that only a Pixi has. */
  needsPixi?(feature: EngineFeature): Promise<void>;
}

/** An engine of the elements: a bundled Pixi or none, with the built-in runtimes. */
export async function createBundledEngine(
  name: StackName,
  options: BundledEngineOptions = {},
): Promise<Engine> {
  const { pin, warn = warnInConsole } = options;
  const { stack } = await loadStack(name);
  const { pixi, display, surface, loadPixi, features } = stack;
  const painter = async () => withBaking(await stack.painter());
  const assets = createAssets();
  Object.assign(display, { hasOwnMipmaps: true });
  const spine = lazySpinePort(painter, { pin, warn, assets });
  return createEngine({ pixi, display, surface, assets, spine, loadPixi }, async (feature) => {
    if (feature === 'baking') return installBaking(await painter());
    if (feature === 'masks') return painter();
    if (feature === 'isolation') return features?.filters() ?? (await isolation.load()).opacityFilter;
    return features ? features[feature]() : options.needsPixi?.(feature);
  });
}
