import type { DisplayNode } from '../../../ports/index.js';
import type { RuntimeAdapter } from '../../adapter.js';
import type { Core } from '../../core.js';
import { flatDialect } from '../../dialects/flat.js';
import { posedDialect } from '../../dialects/posed.js';
import type { SkeletonDisplay } from '../../pose/skeleton-display.js';
import type * as spine from '../../spine-ts.js';
import { adapterOf, type Binding } from '../binding.js';
import { createRegion, type AtlasClasses } from './regions.js';
import type { EsotericRuntime } from './runtime.js';

type Classes = Binding['classes'] & AtlasClasses;

export function coreOf({ minor, module }: EsotericRuntime): Core & { classes: Classes } {
  return {
    classes: module as unknown as Classes,
    dialect: minor === '4.3' ? posedDialect : flatDialect,
    ySign: 1,
  };
}

/** Reading and posing are the same on Pixi 7 and 8. Only the view differs. */
export function bindEsoteric<Node extends DisplayNode>(
  runtime: EsotericRuntime<Node>,
  createDisplay: (data: spine.SkeletonData) => SkeletonDisplay,
): RuntimeAdapter<Node> {
  const { minor, name, packageVersion } = runtime;
  const core = coreOf(runtime);
  return adapterOf({
    ...core,
    info: { minor, name, packageVersion },
    createRegion: (region, page) => createRegion(core.classes, region, page),
    createDisplay: (data) => createDisplay(data) as SkeletonDisplay<Node>,
  });
}
