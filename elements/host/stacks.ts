import { loadChunk } from '../../src/core/errors.js';
import type { PixiMajor, Stack } from '../../src/engine/index.js';

// Spelled out, so that a second bundler finds each.
const IMPORTS: Record<PixiMajor, () => Promise<Stack>> = {
  4: () => import('../../src/stacks/pixi4/index.js'),
  5: () => import('../../src/stacks/pixi5/index.js'),
  6: () => import('../../src/stacks/pixi6/index.js'),
  7: () => import('../../src/stacks/pixi7/index.js'),
  8: () => import('../../src/stacks/pixi8/index.js'),
};

export function loadStack(pixi: PixiMajor): Promise<Stack> {
  return loadChunk(`Pixi ${pixi}`, IMPORTS[pixi]());
}
