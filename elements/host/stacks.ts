import { loadChunk } from '../../src/shared/errors.js';
import type { PixiMajor, Stack } from '../../src/ports/index.js';

// Spelled out, so that a second bundler finds each.
const IMPORTS: Record<PixiMajor, () => Promise<Stack>> = {
  4: () => import('../../src/bundles/pixi4/index.js'),
  5: () => import('../../src/bundles/pixi5/index.js'),
  6: () => import('../../src/bundles/pixi6/index.js'),
  7: () => import('../../src/bundles/pixi7/index.js'),
  8: () => import('../../src/bundles/pixi8/index.js'),
};

export function loadStack(pixi: PixiMajor): Promise<Stack> {
  return loadChunk(`Pixi ${pixi}`, IMPORTS[pixi]());
}
