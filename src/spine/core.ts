import type { AtlasRegion, Texture } from '../ports/index.js';
import type { Dialect } from './dialects/dialect.js';
import type * as spine from './spine-ts.js';

/** The part of a Spine runtime that reads and poses skeletons, and knows no renderer. */
export interface Core {
  readonly classes: spine.SpineClasses;
  readonly dialect: Dialect;
  /** 1 for a core that poses with y down, as the runtimes for Pixi do, and -1 for y up. */
  readonly ySign: number;
  /** For a runtime whose attachments hold their textures, through regions of its own. */
  createRegion?(region: AtlasRegion, page: Texture): spine.Region;
  /** Where a region lies, for a runtime whose regions have another shape than ours. */
  placeOf?(region: spine.Region): AtlasRegion;
}
