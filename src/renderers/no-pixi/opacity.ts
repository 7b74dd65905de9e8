// A picture at some opacity over a backdrop is a crossfade between that backdrop and the picture drawn over it in
// full. So a node is drawn as usual, with its clips and its blend modes, and a copy of the backdrop is faded back in.
import type { FiltersPort, Matrix, Rect } from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import { intersection } from '../../shared/rects.js';
import { createProgram, describeAttributes, vertexArraysOf, type Gl } from '../webgl/program.js';
import type { Pen } from './pen.js';
import { SceneNode } from './scene-node.js';

/** Copies an area of a canvas, and returns what fades the copy back in by a share. */
type KeepBackdrop = (area: Rect) => (share: number) => void;

const VERTEX = /* glsl */ `
uniform vec4 uArea;
in vec2 aCorner;
out vec2 vUv;
void main() {
  gl_Position = vec4(uArea.xy + aCorner * uArea.zw, 0.0, 1.0);
  vUv = aCorner;
}`;

const FRAGMENT = /* glsl */ `
uniform sampler2D uBackdrop;
in vec2 vUv;
void main() {
  fragColor = texture(uBackdrop, vUv);
}`;

function backdropsInWebGl(gl: Gl): KeepBackdrop {
  const { TEXTURE_2D } = gl;
  const program = createProgram(gl, VERTEX, FRAGMENT, ['aCorner']);
  const areaUniform = gl.getUniformLocation(program, 'uArea');
  const arrays = vertexArraysOf(gl);
  const corners = arrays.createVertexArray();
  arrays.bindVertexArray(corners);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(0, 0, 1, 0, 0, 1, 1, 1), gl.STATIC_DRAW);
  describeAttributes(gl, 0, [[2, gl.FLOAT]]);

  return ({ x, y: top, width, height }) => {
    const { width: across, height: down } = gl.canvas;
    const y = down - top - height;
    const texture = gl.createTexture();
    const bind = () => {
      gl.activeTexture(gl.TEXTURE0);
      gl.bindTexture(TEXTURE_2D, texture);
    };
    bind();
    gl.copyTexImage2D(TEXTURE_2D, 0, gl.RGBA, x, y, width, height, 0);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    return (share) => {
      bind();
      gl.viewport(0, 0, across, down);
      gl.useProgram(program);
      gl.uniform4f(
        areaUniform,
        (2 * x) / across - 1,
        (2 * y) / down - 1,
        (2 * width) / across,
        (2 * height) / down,
      );
      arrays.bindVertexArray(corners);
      gl.blendColor(0, 0, 0, share);
      gl.blendFunc(gl.CONSTANT_ALPHA, gl.ONE_MINUS_CONSTANT_ALPHA);
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
      gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
      gl.deleteTexture(texture);
    };
  };
}

function backdropsOnCanvas(context: CanvasRenderingContext2D): KeepBackdrop {
  /** One for each level of nesting that has been needed. */
  const spares: HTMLCanvasElement[] = [];
  return ({ x, y, width, height }) => {
    const copy = Object.assign(spares.pop() ?? document.createElement('canvas'), { width, height });
    copy.getContext('2d')?.drawImage(context.canvas, -x, -y);
    return (share) => {
      context.save();
      context.resetTransform();
      Object.assign(context, {
        globalAlpha: share,
        fillStyle: '#000',
        globalCompositeOperation: 'destination-out',
      });
      context.fillRect(x, y, width, height);
      context.globalCompositeOperation = 'lighter';
      context.drawImage(copy, x, y);
      context.restore();
      spares.push(copy);
    };
  };
}

const backdrops = new WeakMap<Pen, KeepBackdrop>();

function drawFaded(
  node: SceneNode,
  opacity: number,
  pen: Pen,
  parentMatrix: Matrix,
  parentAlpha: number,
): void {
  const { context } = pen;
  if (!context) return SceneNode.prototype.render.call(node, pen, parentMatrix, parentAlpha * opacity);
  const { width, height } = context.canvas;
  const box = node.visible ? node.boundsIn(node.place(parentMatrix)) : undefined;
  const area = box && intersection(wholePixels(box), { x: 0, y: 0, width, height });
  if (!area?.width || !area.height) return;
  pen.flush();
  const keep = cached(backdrops, pen, () =>
    'drawImage' in context ? backdropsOnCanvas(context) : backdropsInWebGl(context),
  );
  const fadeBack = keep(area);
  SceneNode.prototype.render.call(node, pen, parentMatrix, 1);
  pen.flush();
  fadeBack(1 - opacity * parentAlpha);
}

/** With a pixel to spare for smoothed edges. */
function wholePixels({ x, y, width, height }: Rect): Rect {
  return {
    x: Math.floor(x) - 1,
    y: Math.floor(y) - 1,
    width: Math.ceil(width) + 3,
    height: Math.ceil(height) + 3,
  };
}

/** The one filter that needs no Pixi: the `opacity()` of an isolated actor. */
export const opacityFilter: FiltersPort = {
  setLook(node: SceneNode, look) {
    const [, opacity] = /opacity\(([^)]+)\)$/.exec(look?.filter ?? '') ?? [];
    if (opacity === undefined) Reflect.deleteProperty(node, 'render');
    else node.render = (...args) => drawFaded(node, Number(opacity), ...args);
    return true;
  },
};
