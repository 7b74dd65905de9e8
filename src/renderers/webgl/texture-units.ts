import type { Size } from '../../ports/index.js';
import { isWebGl2, type Gl } from './program.js';

/**
 * Binds a texture of our own to a unit, bypassing the renderer's state cache. Returns the function that restores the
 * unit.
 */
export function borrowUnit(gl: Gl, unit: number, texture: WebGLTexture | null): () => void {
  const swap = (next: WebGLTexture | null) => {
    const active = gl.getParameter(gl.ACTIVE_TEXTURE) as number;
    gl.activeTexture(gl.TEXTURE0 + unit);
    const before = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
    gl.bindTexture(gl.TEXTURE_2D, next);
    gl.activeTexture(active);
    return before;
  };
  const before = swap(texture);
  return () => void swap(before);
}

/** Makes the texture on a unit tile along some axes. WebGL 1 would draw it black, unless its sides are powers of two. */
export function setRepeat(gl: Gl, unit: number, { width, height }: Size, axes: string | undefined): void {
  if (!axes || !(isWebGl2(gl) || Number.isInteger(Math.log2(width * height)))) return;
  const active = gl.getParameter(gl.ACTIVE_TEXTURE) as number;
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, axes.includes('x') ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, axes.includes('y') ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  gl.activeTexture(active);
}

/** Makes or changes a texture of our own, on whichever unit is active, and leaves that unit as it was. */
export function editTexture(gl: Gl, texture: WebGLTexture, edit: () => void): void {
  const before = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
  gl.bindTexture(gl.TEXTURE_2D, texture);
  edit();
  gl.bindTexture(gl.TEXTURE_2D, before);
}
