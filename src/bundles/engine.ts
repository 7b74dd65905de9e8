import type { Engine, EngineFeature, EngineOptions, Painter } from '../ports/index.js';
import { speculative } from '../loading/lease.js';
import { createAssets } from '../renderers/shared/assets.js';
import { loadChunk, SpineStageError } from '../shared/errors.js';
import { cached } from '../shared/memo.js';
import { warnInConsole } from '../shared/warn.js';
import { lazySpinePort } from './lazy-spine.js';
import type { Stack, StackLoaders, StackName } from './stack.js';

// Spelled out, so that a second bundler finds each.
const stacks: StackLoaders = {
  none: () => import('./no-pixi.js'),
  8: () => import('./pixi8/index.js'),
};

/** The older majors come from an entry point, so that a bundle without them holds none of their files. */
export function addStacks(loaders: StackLoaders): void {
  Object.assign(stacks, loaders);
}

function loadStack(name: StackName): Promise<{ stack: Stack }> {
  const load = stacks[name];
  if (load) return loadChunk(name === 'none' ? 'the renderer' : `Pixi ${name}`, load());
  const remedy = `Import spine-stage/elements in its place, or leave out pixi="${name}".`;
  throw new SpineStageError(
    'unsupported-version',
    `spine-stage/elements/pixi8 has no Pixi ${name}. ${remedy}`,
  );
}

async function installBaking(painter: Painter): Promise<void> {
  (await loadChunk('baking', import('./baking.js'))).installBaking(painter);
}

/** Without that code a crowd plays as lone skeletons do, and looks the same. */
function loadBaking(this: Painter): void {
  if (!this.instancing) void speculative(installBaking(this));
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
  const { pixi, display, surface, namespace } = stack;
  const painter = async () => Object.assign(await stack.painter(), { loadBaking });
  const loads = new Map<string, Promise<void>>();
  const assets = createAssets();
  const engine: { -readonly [Port in keyof Engine]: Engine[Port] } = {
    pixi,
    display,
    surface,
    assets,
    spine: lazySpinePort(painter, { pin, warn, assets }),
    loadPixi: namespace && (() => loadChunk(`all of Pixi ${pixi}`, namespace())),
    // All who ask share one promise, so that they go on together and are drawn in one frame.
    load: (feature) =>
      cached(loads, feature, () =>
        fetchFeature(feature).catch((error: unknown) => {
          loads.delete(feature);
          throw error;
        }),
      ),
  };

  async function fetchFeature(feature: EngineFeature | 'baking'): Promise<void> {
    const what = `${feature} on Pixi ${pixi}`;
    if (feature === 'baking') {
      await installBaking(await painter());
    } else if (feature === 'text' && stack.text) {
      const { createText } = await loadChunk(what, stack.text());
      engine.text ??= createText();
    } else if (feature === 'particles' && stack.particles) {
      const { createParticles } = await loadChunk(what, stack.particles());
      engine.particles ??= createParticles(warn);
    } else if (feature === 'masks') {
      engine.masks = await loadChunk('masks', painter());
    } else if ((feature === 'filters' || feature === 'tiles') && stack[feature]) {
      Object.assign(engine, await loadChunk<object>(what, stack[feature]()));
    } else {
      await options.needsPixi?.(feature);
    }
  }
  return engine;
}
