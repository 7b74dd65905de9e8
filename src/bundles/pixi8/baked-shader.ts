import { GlProgram } from 'pixi.js';
import { TEXELS_PER_ROW } from '../../spine/game-runtimes/esoteric/baking/bake.js';

const VERTEX = /* glsl */ `#version 300 es
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform vec4 uWorldColorAlpha;
uniform highp usampler2D uFrames;

in vec3 aImage;
in vec4 aMatrix;
in vec2 aOrigin;
in vec4 aTint;
// The first texel of this frame and of the next, and how far to blend between them.
in vec3 aFrames;

out vec3 vImage;
out vec4 vLight;
out vec3 vDark;

uvec4 vertexIn(float frame) {
  int texel = int(frame) + gl_VertexID;
  return texelFetch(uFrames, ivec2(texel % ${TEXELS_PER_ROW}, texel / ${TEXELS_PER_ROW}), 0);
}

vec4 unpack(uint color) {
  return vec4((uvec4(color) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}

void main() {
  uvec4 from = vertexIn(aFrames.x);
  uvec4 to = vertexIn(aFrames.y);
  vec2 local = mix(uintBitsToFloat(from.xy), uintBitsToFloat(to.xy), aFrames.z);
  vec3 position = vec3(mat2(aMatrix) * local + aOrigin, 1.0);
  gl_Position = vec4((uProjectionMatrix * (uWorldTransformMatrix * position)).xy, 0.0, 1.0);

  vec4 light = mix(unpack(from.z), unpack(to.z), aFrames.z) * aTint;
  vLight = vec4(light.rgb * light.a, light.a) * uWorldColorAlpha;
  vDark = mix(unpack(from.w), unpack(to.w), aFrames.z).rgb * light.a;
  vImage = aImage;
}`;

function fragment(pageCount: number): string {
  const pages = Array.from({ length: pageCount }, (_, index) => `uPage${index}`);
  const lookUp = pages
    .map((page) => `texture(${page}, vImage.xy)`)
    .reduceRight((others, color, index) => `vImage.z < ${index}.5 ? ${color} : ${others}`);
  return /* glsl */ `#version 300 es
precision highp float;
uniform sampler2D ${pages.join()};
in vec3 vImage;
in vec4 vLight;
in vec3 vDark;
out vec4 finalColor;

void main() {
  vec4 texel = ${lookUp};
  finalColor = vec4((texel.a - texel.rgb) * vDark + texel.rgb * vLight.rgb, texel.a * vLight.a);
}`;
}

/** Blends two frames of a bake for each instance, and tints in two colours as the runtime does. */
export function bakedProgram(pageCount: number): GlProgram {
  return GlProgram.from({ name: 'baked-spine', vertex: VERTEX, fragment: fragment(pageCount) });
}
