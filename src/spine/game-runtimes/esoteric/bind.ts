import type { DisplayNode } from '../../../ports/index.js';
import type { SpineRuntimeAdapter } from '../../adapter.js';
import type { RigView } from '../../binding.js';
import { adapterOf } from '../../bound-adapter.js';
import { flatDialect, type Dialect } from '../../dialect.js';
import type * as spine from '../../spine-ts.js';
import { readAtlas, textureOf, type EsotericAtlas } from './atlas.js';
import { posedDialect } from './posed-dialect.js';
import type { EsotericRuntime } from './runtime.js';

export interface EsotericClasses extends spine.SpineClasses {
  readonly TextureAtlas: new (text: string) => EsotericAtlas;
}

export function dialectOf({ minor }: EsotericRuntime): Dialect {
  return minor === '4.3' ? posedDialect : flatDialect;
}

/** Reading and posing are the same on Pixi 7 and 8. Only the view differs. */
export function bindEsoteric<View extends DisplayNode>(
  runtime: EsotericRuntime<View>,
  createView: (data: spine.SkeletonData) => RigView,
): SpineRuntimeAdapter<View> {
  const { minor, name, packageVersion } = runtime;
  const classes = runtime.module as unknown as EsotericClasses;
  return adapterOf({
    info: { minor, name, packageVersion },
    classes,
    dialect: dialectOf(runtime),
    readAtlas: (text, pageTexture) => readAtlas(classes.TextureAtlas, text, pageTexture),
    textureOf,
    createView: (data) => createView(data) as RigView<View>,
  });
}
