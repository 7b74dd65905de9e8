import type { Rect, RendererKind } from '../../ports/index.js';
import { isWebGl2, type Gl } from '../webgl/program.js';

/** A canvas's context, with the clearing and clipping that surround each stage's drawing. */
export interface DrawingContext {
  readonly kind: RendererKind;
  readonly canvas: HTMLCanvasElement;
  readonly gl: Gl | undefined;
  readonly maxTextureSize: number;
  drawCalls: number;
  clear(): void;
  /** Confines drawing to an area, until `unclip`. */
  clip(area: Rect): void;
  unclip(): void;
}

/** The side of the largest canvas that every current browser makes. */
const MAX_CANVAS_PIXELS = 16_384;

/** Runs `after` whenever Pixi calls one of some methods of our own context. */
function observe(context: object, methods: readonly string[], after: (second: unknown) => void): void {
  const target = context as Record<string, ((...args: unknown[]) => void) | undefined>;
  for (const name of methods) {
    const method = target[name];
    if (!method) continue;
    target[name] = (...args) => {
      method.apply(context, args);
      after(args[1]);
    };
  }
}

function webGlContext(): DrawingContext | undefined {
  const canvas = document.createElement('canvas');
  const attributes = {
    alpha: true,
    premultipliedAlpha: true,
    antialias: false,
    stencil: true,
  } as WebGLContextAttributes;
  // Only WebGL 2 has mipmaps for textures of any size.
  const gl: Gl | null = canvas.getContext('webgl2', attributes) ?? canvas.getContext('webgl', attributes);
  if (!gl) return undefined;

  // Where `mediump` has 16 bits, as on phones, Pixi's shaders garble a large tiled sprite or lose it.
  const shaderSource = gl.shaderSource.bind(gl);
  if (isWebGl2(gl))
    gl.shaderSource = (shader, text) =>
      shaderSource(shader, text.replace(/\b(low|medium)p(?= +(float|vec|mat))/g, 'highp'));

  let clipped: Rect | undefined;
  let isOnCanvas = true;
  // Filters and sprite masks draw into textures, where the canvas's areas mean nothing.
  const scissor = () => {
    gl[clipped && isOnCanvas ? 'enable' : 'disable'](gl.SCISSOR_TEST);
    // Pixi 4 turns the test back on after it clears a filter's texture.
    if (!isOnCanvas) gl.scissor(0, 0, context.maxTextureSize, context.maxTextureSize);
    else if (clipped)
      gl.scissor(clipped.x, canvas.height - clipped.y - clipped.height, clipped.width, clipped.height);
  };
  const context: DrawingContext = {
    kind: 'webgl',
    canvas,
    gl,
    maxTextureSize: gl.getParameter(gl.MAX_TEXTURE_SIZE) as number,
    drawCalls: 0,
    clear() {
      gl.clearColor(0, 0, 0, 0);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
    },
    clip(area) {
      clipped = area;
      scissor();
    },
    unclip() {
      clipped = undefined;
      scissor();
    },
  };
  const draws = ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced'];
  observe(gl, draws, () => context.drawCalls++);
  observe(gl, ['bindFramebuffer'], (framebuffer) => {
    isOnCanvas = !framebuffer;
    scissor();
  });
  // Pixi 4 sets a scissor of its own with each change of target, and then the viewport.
  observe(gl, ['viewport'], scissor);
  return context;
}

function canvasContext(): DrawingContext {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const context: DrawingContext = {
    kind: 'canvas',
    canvas,
    gl: undefined,
    maxTextureSize: MAX_CANVAS_PIXELS,
    drawCalls: 0,
    clear() {
      pen.resetTransform();
      pen.clearRect(0, 0, canvas.width, canvas.height);
      // The browser's counterpart of mipmaps. Resizing the canvas resets it.
      // eslint-disable-next-line local/oldest-browsers -- Only a hint.
      pen.imageSmoothingQuality = 'medium';
    },
    clip({ x, y, width, height }) {
      pen.save();
      pen.beginPath();
      pen.rect(x, y, width, height);
      pen.clip();
    },
    unclip: () => pen.restore(),
  };
  observe(pen, ['drawImage', 'fill', 'fillRect', 'stroke'], () => context.drawCalls++);
  return context;
}

/** Frees the context now. Left to the garbage collector, it would go on counting against the page's limit. */
export function releaseContext({ gl }: DrawingContext): void {
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
}

/** Making the real context is the test for WebGL: a probe would use up another of the page's few. */
export function createDrawingContext(forceCanvas = false): DrawingContext {
  return (forceCanvas ? undefined : webGlContext()) ?? canvasContext();
}
