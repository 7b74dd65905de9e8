import type { Matrix } from '../../ports/index.js';
import type * as spine from '../spine-ts.js';
import type { Dialect } from './dialect.js';
import { flatDialect } from './flat.js';

/** pixi-spine keeps a bone's world transform in a Pixi matrix. */
export const pixiSpineDialect: Dialect = {
  ...flatDialect,
  worldMatrix({ matrix }: spine.Bone & { matrix: Matrix }, out) {
    ({ a: out.a, b: out.b, c: out.c, d: out.d, tx: out.tx, ty: out.ty } = matrix);
    return out;
  },
};
