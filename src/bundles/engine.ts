import type { Engine, EngineOptions, PixiMajor, RuntimePin } from '../ports/index.js';
import { createAssets } from '../renderers/shared/assets.js';
import { loadChunk } from '../shared/errors.js';
import { warnInConsole } from '../shared/warn.js';
import { createCompositeSpinePort } from '../spine/composite.js';
import { bindBuiltIn } from '../spine/cores/bind-built-in.js';
import { builtInRuntimes } from '../spine/cores/built-in-runtimes.js';
import { pickRuntime } from '../versions/pick-runtime.js';
import type { ExportVersion } from '../versions/skeleton-version.js';
import type { Stack } from './stack.js';

// Spelled out, so that a second bundler finds each.
const STACKS: Record<PixiMajor, () => Promise<{ stack: Stack }>> = {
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

/** An engine of the elements: a bundled Pixi, with the built-in runtimes. */
export async function createBundledEngine(pixi: PixiMajor, options: EngineOptions = {}): Promise<Engine> {
  const { pin, warn = warnInConsole } = options;
  const { stack } = await loadChunk(`Pixi ${pixi}`, STACKS[pixi]());
  const { display, surface, painter } = stack;
  const assets = createAssets();
  const runtimes = builtInRuntimes().map((runtime) => bindBuiltIn(runtime, painter));
  const engine: { -readonly [Port in keyof Engine]: Engine[Port] } = {
    pixi,
    display,
    surface,
    assets,
    spine: createCompositeSpinePort(runtimes, { pin, warn, assets }),
    async load(feature) {
      if (feature === 'text') {
        const { createText } = await loadChunk(`text on Pixi ${pixi}`, stack.text());
        engine.text ??= createText();
      } else if (feature === 'baking') {
        (await loadChunk('baking', import('./baking.js'))).installBaking(painter);
      } else {
        const { createParticles } = await loadChunk(`particles on Pixi ${pixi}`, stack.particles());
        engine.particles ??= createParticles(warn);
      }
    },
  };
  return engine;
}
