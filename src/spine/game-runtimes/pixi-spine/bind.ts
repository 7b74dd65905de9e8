import type { Matrix } from '../../../ports/index.js';
import { warnOnce, type Warn } from '../../../shared/warn.js';
import type { SpineRuntimeAdapter } from '../../adapter.js';
import { adapterOf } from '../../bound-adapter.js';
import { flatDialect, type Dialect } from '../../dialect.js';
import { CANVAS_PADDING } from '../../pages.js';
import type * as spine from '../../spine-ts.js';
import { readAtlas, type PixiSpineRegion, type TextureAtlasClass } from './atlas.js';
import type { PixiSpineRuntime } from './runtime.js';
import { PixiSpineView, type Container, type PixiSpine } from './view.js';

/** What binding needs of Pixi 4 to 7. */
export interface LegacyPixiHost {
  readonly VERSION: string;
  readonly Container: new () => object;
  readonly BaseTexture: new (...args: never[]) => object;
}

interface PixiSpineClasses extends spine.SpineClasses {
  readonly Spine: new (data: spine.SkeletonData) => PixiSpine;
  readonly TextureAtlas: TextureAtlasClass;
}

const UNDRAWN_DARK_TINT =
  "pixi-spine does not draw a slot's dark colour (Tint black), so that slot looks darker than in Spine. " +
  'Pixi 8 draws it, from an export of Spine 4.0 or later.';

/** pixi-spine keeps a bone's world transform in a Pixi matrix. */
const dialect: Dialect = {
  ...flatDialect,
  worldMatrix(bone, out) {
    const { matrix } = bone as spine.Bone & { matrix: Matrix };
    ({ a: out.a, b: out.b, c: out.c, d: out.d, tx: out.tx, ty: out.ty } = matrix);
    return out;
  },
};

export function bindPixiSpine(
  runtime: PixiSpineRuntime,
  PIXI: LegacyPixiHost,
  warn: Warn,
): SpineRuntimeAdapter {
  const { minor, name, packageVersion } = runtime;
  const classes = runtime.module as PixiSpineClasses;
  // pixi-spine 2.0 means to pad its meshes as the others do, and never does.
  class Spine extends classes.Spine {
    override newMesh(...args: unknown[]): object {
      return Object.assign(super.newMesh(...args), { canvasPadding: CANVAS_PADDING });
    }
  }
  const onDarkTint = warnOnce(warn, UNDRAWN_DARK_TINT);
  return adapterOf({
    info: { minor, name, packageVersion },
    classes,
    dialect,
    readAtlas: (text, pageTexture) => readAtlas(classes.TextureAtlas, PIXI.BaseTexture, text, pageTexture),
    textureOf: (region) => (region as PixiSpineRegion).texture,
    createView: (data) =>
      new PixiSpineView(new Spine(data), dialect, PIXI.Container as new () => Container, onDarkTint),
  });
}
