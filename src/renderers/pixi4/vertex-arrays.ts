import type { WebGlContext } from '../shared/drawing-context.js';

/**
 * Pixi 4 looks for vertex arrays in an extension, which WebGL 2 has built in and so does not list. Without
 * them it describes a mesh's attributes anew for each draw.
 */
export function offerVertexArrays(gl: WebGlContext): void {
  if (!('bindVertexArray' in gl)) return;
  const extension = {
    createVertexArrayOES: gl.createVertexArray.bind(gl),
    bindVertexArrayOES: gl.bindVertexArray.bind(gl),
    deleteVertexArrayOES: gl.deleteVertexArray.bind(gl),
  };
  const listed: (name: string) => unknown = gl.getExtension.bind(gl);
  const getExtension = (name: string) => (name === 'OES_vertex_array_object' ? extension : listed(name));
  Object.assign(gl, { getExtension });
}
