import { createBundledEngine } from '../../src/bundles/engine.js';
import type { Emitter, Engine, EngineOptions } from '../../src/ports/index.js';
import { headlessText } from './text.js';

/** Particles are random, and belong in no proof, poster or test. */
const createEmitter = (): Emitter => ({
  emit: false,
  count: 0,
  update: () => undefined,
  playOnce: () => undefined,
  destroy: () => undefined,
});

/** The elements' own engine with no Pixi, which here also answers for the features that only a Pixi has. */
export async function createHeadlessEngine(options?: EngineOptions): Promise<Engine> {
  const engine = await createBundledEngine('none', options);
  const features: Partial<Engine> = {
    text: headlessText,
    particles: { createEmitter },
    filters: { setLook: () => true },
    tiles: {
      createTiles: (texture) =>
        Object.assign(engine.display.createSprite(texture), { tile: () => undefined }),
    },
  };
  return Object.assign(engine, features);
}
