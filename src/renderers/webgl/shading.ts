import type { BlendMode } from '../../ports/index.js';
import { isWebGl2, type Gl } from './program.js';

/** What a vertex shader calls, with straight colours. */
export const SET_COLORS = /* glsl */ `
out vec4 vLight;
out vec3 vDark;
void setColors(vec4 light, vec3 dark) {
  vLight = vec4(light.rgb * light.a, light.a);
  vDark = dark * light.a;
}`;

/**
 * What a fragment shader calls.
 *
 * `regionTexel` reads no neighbouring region. A texel of mipmap level n reaches 1.5 * 2^n texels of the page, so
 * the level is held down towards the edge of the clear area.
 *
 * `finish` tints a premultiplied texel. A canvas is laid over its page by alpha alone, so for the other blend
 * modes it gives the least alpha that the colour allows: a neutral texel gets none, and leaves the page as it is.
 */
export const fragmentFunctions = (gl: Gl) => /* glsl */ `
uniform int uBlend;
in vec4 vLight;
in vec3 vDark;
vec4 regionTexel(sampler2D page, vec2 size, vec2 uv, vec4 clear, vec2 dx, vec2 dy) {
  dx *= size;
  dy *= size;
  float level = 0.5 * log2(max(dot(dx, dx), dot(dy, dy)));
  vec2 room = min(uv - clear.xy, clear.zw - uv) * size;
  float highest = floor(log2(max(min(room.x, room.y) / 1.5, 1.0)));
  vec2 halfTexel = 0.5 / size;
  vec2 inward = clamp(uv, clear.xy + halfTexel, clear.zw - halfTexel) - uv;
  uv += clamp(inward, -halfTexel, halfTexel) * clamp(level, 0.0, 1.0);
  return ${isWebGl2(gl) ? 'textureLod(page, uv, min(level, highest))' : 'texture2D(page, uv, min(0.0, highest - level))'};
}
void finish(vec4 texel) {
  vec4 color = vec4((texel.a - texel.rgb) * vDark + texel.rgb * vLight.rgb, texel.a * vLight.a);
  if (uBlend == 1) color.a = max(color.r, max(color.g, color.b));
  if (uBlend == 2) color -= min(color.r, min(color.g, color.b));
  fragColor = color;
}`;

/** Runs `draw` in a blend mode, for a program that calls `finish`. It leaves the normal mode set. */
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
