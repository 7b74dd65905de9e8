import type { PixiMajor } from '../ports/engine.js';
import { pixiMajorsFor } from './runtime-matrix.js';
import { compareMinors, minorOf, type ExportVersion } from './skeleton-version.js';

/**
 * The choice of `pixi="auto"`: 8, or 7 once anything is older than 4.2, or 6 for a 4.0 `.skel`.
 * An export that no Pixi reads has no say, so that it fails without rebuilding its siblings.
 */
export function autoPixi(exports: Iterable<ExportVersion>): PixiMajor {
  let choice: PixiMajor = 8;
  for (const { version, binary } of exports) {
    const minor = minorOf(version);
    if (minor === undefined || compareMinors(minor, '4.2') >= 0) continue;
    const newest = pixiMajorsFor(minor, { binary }).findLast((pixi) => pixi < 8);
    if (newest !== undefined && newest < choice) choice = newest;
  }
  return choice;
}
