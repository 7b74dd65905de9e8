import { buildElements, buildLibrary } from './bundles.js';
import { buildStacks } from './stacks.js';

/** Everything that a browser loads: the part of the build that the tests and the demo need. */
export async function buildCode() {
  await Promise.all([buildLibrary(), buildElements(), buildStacks()]);
}
