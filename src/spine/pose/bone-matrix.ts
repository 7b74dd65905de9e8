import type { Matrix } from '../../ports/index.js';
import type { Core } from '../core.js';
import type * as spine from '../spine-ts.js';

export const identity = (): Matrix => ({ a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 });

/** Maps a bone's own space, y up, to the view's, y down. */
export function viewMatrix({ dialect, ySign }: Core, bone: spine.Bone, out: Matrix): Matrix {
  dialect.worldMatrix(bone, out);
  if (ySign > 0) return out;
  // Negating 0 would give -0.
  out.b = 0 - out.b;
  out.d = 0 - out.d;
  out.ty = 0 - out.ty;
  return out;
}
