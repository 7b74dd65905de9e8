import '../../src/bundles/older-stacks.js';
import { createBundledEngine } from '../../src/bundles/engine.js';

export const MAJORS = [4, 5, 6, 7, 8];
/** Every value of `pixi` that names a renderer. */
export const STACKS = [...MAJORS, 'none'];
export const MINORS = ['3.7', '3.8', '4.0', '4.1', '4.2', '4.3'];

/** The minor that a test uses when it is about the Pixi and not the runtime. A game's own Pixi has one for it. */
export const USUAL_MINOR = { 4: '3.8', 5: '3.8', 6: '4.1', 7: '4.2', 8: '4.3', none: '4.2' };

/** An engine of the elements, on the built stack of a Pixi major, with the runtimes for `minors` loaded. */
export async function createEngine(major, { minors = [USUAL_MINOR[major]], ...options } = {}) {
  const engine = await createBundledEngine(major, options);
  await engine.spine.prepare(minors);
  return engine;
}

/** The attributes that choose each of the elements' ways to draw. */
export const RENDERERS = ['pixi="auto"', 'force-canvas', ...MAJORS.map((major) => `pixi="${major}"`)];
