import { RUNTIME_MATRIX } from '../versions/runtime-matrix.js';
import type { Engine, ParticlesPort, SpineRuntimeInfo, Stack, TextPort } from '../ports/index.js';
import { createAssets } from '../renderers/shared/assets.js';
import { loadChunk } from '../shared/errors.js';
import { warnInConsole, type Warn } from '../shared/warn.js';
import { lazyRuntime, type SpineRuntimeAdapter } from '../spine/adapter.js';
import { createCompositeSpinePort } from '../spine/composite.js';

/** What one major's stack is made of. Its engines share the ports given here, which hold no state. */
interface StackParts extends Pick<Engine, 'pixi' | 'display' | 'surface'> {
  /** By the minor that each reads. */
  runtimes: Record<string, () => Promise<{ bind: (warn: Warn) => SpineRuntimeAdapter }>>;
  baking?(): Promise<{ install: () => void }>;
  text(): Promise<{ createText: () => TextPort | undefined }>;
  particles(): Promise<{ createParticles: (warn: Warn) => ParticlesPort | undefined }>;
}

export function defineStack(parts: StackParts): Stack['createEngine'] {
  const { pixi, display, surface } = parts;
  return ({ pin, warn = warnInConsole, quietPrePasses } = {}) => {
    const assets = createAssets();
    const runtimes = Object.entries(parts.runtimes).map(([minor, load]) =>
      lazyRuntime(RUNTIME_MATRIX[pixi][minor] as SpineRuntimeInfo, async () => {
        const { bind } = await loadChunk(`Spine ${minor} on Pixi ${pixi}`, load());
        return bind(warn);
      }),
    );
    const engine: { -readonly [Port in keyof Engine]: Engine[Port] } = {
      pixi,
      display,
      surface,
      assets,
      spine: createCompositeSpinePort(runtimes, {
        pin,
        warn,
        assets,
        report: quietPrePasses ? 'pins' : 'all',
      }),
      async load(feature) {
        if (feature === 'text') {
          const { createText } = await loadChunk(`text on Pixi ${pixi}`, parts.text());
          engine.text ??= createText();
        } else if (feature === 'baking') {
          if (parts.baking) (await loadChunk('baking', parts.baking())).install();
        } else {
          const { createParticles } = await loadChunk(`particles on Pixi ${pixi}`, parts.particles());
          engine.particles ??= createParticles(warn);
        }
      },
    };
    return engine;
  };
}
