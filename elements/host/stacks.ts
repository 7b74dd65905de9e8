import { messageOf, SpineStageError } from '../../src/core/errors.js';
import type { PixiMajor, Stack } from '../../src/engine/index.js';

// Spelled out, so that a second bundler finds each.
const IMPORTS: Record<PixiMajor, () => Promise<Stack>> = {
  4: () => import('../../src/stacks/pixi4/index.js'),
  5: () => import('../../src/stacks/pixi5/index.js'),
  6: () => import('../../src/stacks/pixi6/index.js'),
  7: () => import('../../src/stacks/pixi7/index.js'),
  8: () => import('../../src/stacks/pixi8/index.js'),
};

export async function loadStack(pixi: PixiMajor): Promise<Stack> {
  try {
    return await IMPORTS[pixi]();
  } catch (cause) {
    const remedy = 'Check the connection, and that every file of spine-stage was deployed.';
    throw new SpineStageError('network', `Pixi ${pixi} did not load: ${messageOf(cause)}. ${remedy}`, {
      cause,
    });
  }
}
