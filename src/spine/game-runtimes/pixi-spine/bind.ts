import type { AtlasRegion, Rect } from '../../../ports/index.js';
import { warnOnce, type Warn } from '../../../shared/warn.js';
import type { RuntimeAdapter } from '../../adapter.js';
import type { Core } from '../../core.js';
import { pixiSpineDialect } from '../../dialects/pixi-spine.js';
import { cutRegion } from '../../page-textures.js';
import type * as spine from '../../spine-ts.js';
import { adapterOf, CANVAS_PADDING, type Binding } from '../binding.js';
import { pathWarnings } from './path-faults.js';
import type { PixiSpineRuntime } from './runtime.js';
import { PixiSpineDisplay, type Container, type PixiSpine } from './display.js';

/** What binding needs of Pixi 4 to 7. */
export interface LegacyPixiClasses {
  readonly VERSION: string;
  readonly Container: new () => object;
}

type PixiSpineClasses = Omit<Binding['classes'], 'Spine'> & {
  readonly Spine: new (data: spine.SkeletonData) => PixiSpine;
  readonly TextureAtlasRegion: new () => object;
};

const UNDRAWN_DARK_TINT =
  "pixi-spine does not draw a slot's dark colour (Tint black), so that slot looks darker than in Spine. " +
  "`builtInRuntimes()` of 'spine-stage/runtimes' draws it.";

/** A region of pixi-spine is a texture, which knows its own trim. It is measured here, and never painted. */
function placeOf(region: spine.Region): AtlasRegion {
  const { orig, trim } = (region as { texture: { orig: Rect; trim?: Rect | null } }).texture;
  const { x, y, width, height } = trim ?? { ...orig, x: 0, y: 0 };
  const sizes = { width, height, originalWidth: orig.width, originalHeight: orig.height };
  const page = { name: '', width, height, pma: false, filter: ['', ''] as const, regions: [] };
  const place = { name: '', page, x: 0, y: 0, degrees: 0, index: -1 };
  return { ...place, ...sizes, offsetX: x, offsetY: orig.height - height - y };
}

export function bindPixiSpine(
  runtime: PixiSpineRuntime,
  PIXI: LegacyPixiClasses,
  warn: Warn,
): RuntimeAdapter {
  const { minor, name, packageVersion } = runtime;
  const classes = runtime.module as PixiSpineClasses;
  // pixi-spine 2.0 means to pad its meshes as the others do, and never does.
  class Spine extends classes.Spine {
    override newMesh(...args: unknown[]): object {
      return Object.assign(super.newMesh(...args), { canvasPadding: CANVAS_PADDING });
    }
  }
  const onDarkTint = warnOnce(warn, UNDRAWN_DARK_TINT);
  const core: Core = { classes, dialect: pixiSpineDialect, ySign: 1, placeOf };
  const reviewed = new WeakSet<object>();
  return adapterOf({
    ...core,
    classes,
    info: { minor, name, packageVersion },
    createRegion(region, texture) {
      const { name, page, index } = region;
      const fields = { name, page, index, texture: cutRegion(texture, region) };
      return Object.assign(new classes.TextureAtlasRegion(), fields);
    },
    review(data, file) {
      if (reviewed.has(data)) return;
      reviewed.add(data);
      for (const message of pathWarnings(runtime, parseInt(PIXI.VERSION), data, file)) warn(message);
    },
    createDisplay: (data) =>
      new PixiSpineDisplay(new Spine(data), core, PIXI.Container as new () => Container, onDarkTint),
  });
}
