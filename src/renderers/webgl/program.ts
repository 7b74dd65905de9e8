export type Gl = WebGLRenderingContext | WebGL2RenderingContext;

export const isWebGl2 = (gl: Gl): gl is WebGL2RenderingContext => 'texStorage2D' in gl;

/** Lets one source, written in GLSL ES 3, compile for WebGL 1 and 2. */
function prelude(gl: Gl, isVertex: boolean): string {
  const precision = 'precision highp float;\n';
  if (isWebGl2(gl)) return `#version 300 es\n${precision}${isVertex ? '' : 'out vec4 fragColor;\n'}`;
  if (isVertex) return '#define in attribute\n#define out varying\n';
  gl.getExtension('OES_standard_derivatives');
  return `#extension GL_OES_standard_derivatives : enable
#define in varying
#define fragColor gl_FragColor
#define texture texture2D
${precision}`;
}

/** The attributes get their locations in the order given. */
export function createProgram(gl: Gl, vertex: string, fragment: string, attributes: readonly string[]) {
  const program = gl.createProgram();
  const shaders = [vertex, fragment].map((source, index) => {
    const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER) as WebGLShader;
    gl.shaderSource(shader, prelude(gl, !index) + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  attributes.forEach((name, location) => gl.bindAttribLocation(program, location, name));
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    const logs = [gl.getProgramInfoLog(program), ...shaders.map((shader) => gl.getShaderInfoLog(shader))];
    throw new Error(`The shader for skeletons did not compile: ${logs.join(' ')}`);
  }
  return program;
}

/** Describes attributes that lie side by side in the bound buffer, from a location on. */
export function describeAttributes(
  gl: Gl,
  firstLocation: number,
  attributes: readonly (readonly [size: number, type: number])[],
): void {
  const bytesOf = ([size, type]: readonly [number, number]) => size * (type === gl.FLOAT ? 4 : 1);
  const stride = attributes.reduce((sum, attribute) => sum + bytesOf(attribute), 0);
  let offset = 0;
  attributes.forEach((attribute, index) => {
    gl.enableVertexAttribArray(firstLocation + index);
    gl.vertexAttribPointer(firstLocation + index, ...attribute, attribute[1] !== gl.FLOAT, stride, offset);
    offset += bytesOf(attribute);
  });
}

/** WebGL 1 has vertex arrays and 32-bit indices only as extensions. */
export function vertexArraysOf(
  gl: Gl,
): Pick<WebGL2RenderingContext, 'createVertexArray' | 'bindVertexArray'> {
  if (isWebGl2(gl)) return gl;
  gl.getExtension('OES_element_index_uint');
  const extension = gl.getExtension('OES_vertex_array_object') as OES_vertex_array_object;
  return {
    createVertexArray: () => extension.createVertexArrayOES(),
    bindVertexArray: (array) => extension.bindVertexArrayOES(array),
  };
}
