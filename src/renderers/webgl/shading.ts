import type { BlendMode } from '../../ports/index.js';
import type { Gl } from './program.js';

/** Runs `draw` in a blend mode, and leaves the normal mode set. `uBlend` tells the shader which alpha to give. */
export function drawBlended(gl: Gl, uBlend: WebGLUniformLocation | null, blend: BlendMode, draw: () => void) {
  if (blend === 'normal') return draw();
  const { ZERO, ONE, ONE_MINUS_SRC_ALPHA } = gl;
  gl.uniform1i(uBlend, blend === 'multiply' ? 2 : 1);
  if (blend === 'add') gl.blendFunc(ONE, ONE);
  else if (blend === 'screen') gl.blendFunc(ONE, gl.ONE_MINUS_SRC_COLOR);
  else {
    // Multiplies what is drawn already, and then fills in where the canvas is still transparent.
    gl.blendFuncSeparate(gl.DST_COLOR, ONE_MINUS_SRC_ALPHA, ZERO, ONE);
    draw();
    gl.blendFunc(gl.ONE_MINUS_DST_ALPHA, ONE);
  }
  draw();
  gl.uniform1i(uBlend, 0);
  gl.blendFunc(ONE, ONE_MINUS_SRC_ALPHA);
}
