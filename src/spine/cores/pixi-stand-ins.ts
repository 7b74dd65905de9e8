// All that the cores of pixi-spine take from Pixi. The build points their imports here.

export class Matrix {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  tx = 0;
  ty = 0;
}

/** As spine-ts numbers them. */
export const BLEND_MODES = { NORMAL: 0, ADD: 1, MULTIPLY: 2, SCREEN: 3 };
