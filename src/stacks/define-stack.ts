import type { Engine, ParticlesPort, SpinePort, Stack, TextPort } from '../engine/index.js';
import { createAssets } from '../engines/shared/assets.js';
import { loadChunk } from '../engines/shared/load-chunk.js';
import { warnInConsole, type Warn } from '../engines/shared/warn.js';

/** What one major's stack is made of. Its engines share the ports given here, which hold no state. */
interface StackParts extends Pick<Engine, 'pixi' | 'display' | 'surface'> {
  text(): Promise<{ createText: () => TextPort | undefined }>;
  particles(): Promise<{ createParticles: (warn: Warn) => ParticlesPort | undefined }>;
}

export function defineStack(parts: StackParts): Stack['createEngine'] {
  const { pixi, display, surface } = parts;
  return (options = {}) => {
    const assets = createAssets();
    const engine: { -readonly [Port in keyof Engine]: Engine[Port] } = {
      pixi,
      display,
      surface,
      assets,
      spine: { prepare: () => undefined } as unknown as SpinePort,
      async load(feature) {
        if (feature === 'text') {
          const { createText } = await loadChunk(`text on Pixi ${pixi}`, parts.text());
          engine.text ??= createText();
        } else {
          const { createParticles } = await loadChunk(`particles on Pixi ${pixi}`, parts.particles());
          engine.particles ??= createParticles(options.warn ?? warnInConsole);
        }
      },
    };
    return engine;
  };
}
