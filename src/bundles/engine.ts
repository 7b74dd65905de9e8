import type { Engine, EngineFeature, EngineOptions, RuntimePin } from '../ports/index.js';
import { createAssets } from '../renderers/shared/assets.js';
import { loadChunk } from '../shared/errors.js';
import { cached } from '../shared/memo.js';
import { warnInConsole } from '../shared/warn.js';
import { createCompositeSpinePort } from '../spine/composite.js';
import { bindBuiltIn } from '../spine/cores/bind-built-in.js';
import { builtInRuntimes } from '../spine/cores/built-in-runtimes.js';
import { pickRuntime } from '../versions/pick-runtime.js';
import type { ExportVersion } from '../versions/skeleton-version.js';
import type { Stack, StackName } from './stack.js';

// Spelled out, so that a second bundler finds each.
const STACKS: Record<StackName, () => Promise<{ stack: Stack }>> = {
  none: () => import('./no-pixi.js'),
  4: () => import('./pixi4/index.js'),
  5: () => import('./pixi5/index.js'),
  6: () => import('./pixi6/index.js'),
  7: () => import('./pixi7/index.js'),
  8: () => import('./pixi8/index.js'),
};

/** Starts on the core that reads an export, which needs no engine yet. A failure is met again when it is read. */
export function preloadCore({ version, binary }: ExportVersion, pin: RuntimePin | undefined): void {
  pickRuntime(version, builtInRuntimes(), { pin, binary })
    ?.runtime.load()
    .catch(() => undefined);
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
  const { stack } = await loadChunk(name === 'none' ? 'the renderer' : `Pixi ${name}`, STACKS[name]());
  const { pixi, display, surface, namespace } = stack;
  const painter = async () => Object.assign(await stack.painter(), { loadBaking });
  // Without that code a crowd plays live, and looks the same.
  const loadBaking = () => void engine.load?.('baking').catch(() => undefined);
  const loads = new Map<string, Promise<void>>();
  const assets = createAssets();
  const runtimes = builtInRuntimes().map((runtime) => bindBuiltIn(runtime, painter));
  const engine: { -readonly [Port in keyof Engine]: Engine[Port] } = {
    pixi,
    display,
    surface,
    assets,
    spine: createCompositeSpinePort(runtimes, { pin, warn, assets }),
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
        (await loadChunk('baking', import('./baking.js'))).installBaking(await painter());
      } else if (feature === 'text' && stack.text) {
        const { createText } = await loadChunk(what, stack.text());
        engine.text ??= createText();
      } else if (feature === 'particles' && stack.particles) {
        const { createParticles } = await loadChunk(what, stack.particles());
        engine.particles ??= createParticles(warn);
      } else {
        await options.needsPixi?.(feature);
      }
  }
  return engine;
}
