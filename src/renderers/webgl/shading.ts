import type { BlendMode } from '../../ports/index.js';
import { isWebGl2, type Gl } from './program.js';

/**
 * What a vertex shader calls, with straight colours. Software WebGL pays for every value that a triangle
 * carries, so programs come with and without the dark colour.
 */
export const vertexFunctions = (hasDark: boolean) => /* glsl */ `
out vec4 vLight;
${hasDark ? 'out' : ''} vec3 vDark;
void setColors(vec4 light, vec3 dark) {
  vLight = vec4(light.rgb * light.a, light.a);
  vDark = dark * light.a;
}`;

/**
 * What a fragment shader calls.
 *
 * `pageTexel` reads a page, or what is drawn small from its spaced copy, whose size is 0 if there is none.
 *
 * `finish` tints a premultiplied texel. A canvas is laid over its page by alpha alone, so for the other blend
 * modes it gives the least alpha that the colour allows: a neutral texel gets none, and leaves the page as it is.
 */
export const fragmentFunctions = (gl: Gl, hasDark: boolean) => /* glsl */ `
uniform int uBlend;
in vec4 vLight;
${hasDark ? 'in vec3 vDark' : 'const vec3 vDark = vec3(0.0)'};
vec4 pageTexel(sampler2D page, sampler2D spaced, vec2 size, vec4 uvs, vec2 dx, vec2 dy) {
  dx *= size;
  dy *= size;
  float level = 0.5 * log2(max(max(dot(dx, dx), dot(dy, dy)), 0.25));
  ${
    isWebGl2(gl)
      ? `vec4 texel = vec4(0.0);
  if (level < 0.0) texel = textureLod(page, uvs.xy, 0.0) * -level;
  if (level > -1.0) texel += textureLod(spaced, uvs.zw, max(level, 0.0)) * min(level + 1.0, 1.0);
  return texel;`
      : 'return mix(texture(page, uvs.xy, -16.0), texture(spaced, uvs.zw), min(level + 1.0, 1.0));'
  }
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
