import {
  Container,
  Matrix,
  State,
  StencilMask,
  Texture,
  ViewContainer,
  type CanvasRenderer,
  type Instruction,
  type InstructionSet,
  type RenderLayer,
  type Renderer,
  type WebGLRenderer,
  type WebGPURenderer,
} from 'pixi.js';
import type {
  DisplayNode,
  Drawing,
  PaintedNode,
  Painter,
  Point,
  Polygon,
  SlotHolder,
} from '../../ports/index.js';
import { multiplyPacked } from '../../shared/color.js';
import { contained } from '../../shared/contained.js';
import { boundsOfRuns, runHolds } from '../../shared/triangles.js';
import { onceAny } from '../shared/once.js';
import { PolygonDrawing } from '../shared/polygon-drawing.js';
import { GlPainter } from '../webgl/gl-painter.js';
import { isQuad, QuadMask } from '../webgl/quad-mask.js';
import type { paintOnPixi8Canvas } from './canvas-painter.js';
import { FlipSprite } from './flip-sprite.js';
import type { GpuPainter } from './gpu-painter.js';
import { addNode, openInstructionOf, PIPE, type NodesInstruction } from './paint-instruction.js';

let paintOnCanvas: typeof paintOnPixi8Canvas | undefined;
let Gpu: typeof GpuPainter | undefined;

/** A page with WebGL need never download the code for Canvas 2D. */
export function useCanvasPainter(paint: typeof paintOnPixi8Canvas): void {
  paintOnCanvas = paint;
}

/** Only a game's own renderer can be WebGPU, so the elements never download that code. */
export function useGpuPainter(painterClass: typeof GpuPainter): void {
  Gpu = painterClass;
}

/** The pipe joins a renderer when that first meets a node, so it does not matter which was made first. */
function pipeOf(renderer: Renderer): PaintPipe {
  return ((renderer.renderPipes as unknown as Record<string, PaintPipe | undefined>)[PIPE] ??= new PaintPipe(
    renderer,
  ));
}

class Pixi8PaintedNode extends ViewContainer implements PaintedNode {
  override readonly renderPipeId = PIPE;
  override batched = false;
  override allowChildren = true;
  readonly drawing: Drawing;

  constructor(drawing: Drawing) {
    super({});
    this.drawing = drawing;
    // A hidden node is never collected, yet its pipe is asked about it.
    this.onRender = (renderer: Renderer) => {
      pipeOf(renderer);
      // Pixi 8.6 has no such method, so there every renderer has to be met here.
      if (super.collectRenderablesSimple as unknown) this.onRender = null;
    };
  }

  /** Only its bounds are out of date: the pipe keeps nothing from one frame to the next. */
  redraw(): void {
    this._didViewChangeTick++;
    this._boundsDirty = true;
  }

  override containsPoint({ x, y }: Point): boolean {
    return this.drawing.runs().some((run) => runHolds(run, x, y * this.drawing.ySign));
  }

  override collectRenderablesSimple(
    instructions: InstructionSet,
    renderer: Renderer,
    layer: RenderLayer,
  ): void {
    pipeOf(renderer);
    super.collectRenderablesSimple(instructions, renderer, layer);
  }

  protected override updateBounds(): void {
    const {
      x = 0,
      y = 0,
      width = 0,
      height = 0,
    } = boundsOfRuns(this.drawing.runs(), this.drawing.ySign) ?? {};
    this._bounds.set(x, y, x + width, y + height);
  }
}

/** Pixi masks only by `Graphics` on Canvas 2D, which is a tenth of all that a page would download. */
class PolygonMask extends StencilMask {
  override pipe = PIPE;
  readonly drawing = new PolygonDrawing(Texture.WHITE);
  readonly node = new Pixi8PaintedNode(this.drawing);
  /** Set while the mask is one quadrilateral. */
  quad: QuadMask | undefined;
}

/** More sprites than this are cheaper in Pixi's batch, under a stencil. */
const MOST_SPRITES_UNDER_SHADER_MASK = 256;

/** The number of sprites within a container, or `Infinity` if it holds anything that our painter does not draw. */
function countPaintedSprites({ children }: Container, renderer: Renderer): number {
  return children.reduce((count, child) => {
    if (!child.isSimple || child.groupBlendMode !== 'normal') return Infinity;
    if (child instanceof FlipSprite) return child.isPaintable(renderer) ? count + 1 : Infinity;
    const isOurs = child instanceof Pixi8PaintedNode || child.constructor === Container;
    return isOurs ? count + countPaintedSprites(child, renderer) : Infinity;
  }, 0);
}

/** With no nodes, the start or the end of a mask on Canvas 2D. */
interface PaintInstruction extends Instruction, Partial<Pick<NodesInstruction, 'nodes'>> {
  mask?: PolygonMask;
}

/** Nodes are asked for their triangles as they are drawn, so no change of pose makes Pixi rebuild anything. */
class PaintPipe {
  readonly #renderer: Renderer;
  #painter: GlPainter | GpuPainter | undefined;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  validateRenderable = () => false;
  updateRenderable = () => undefined;
  destroyRenderable = () => undefined;
  execute = contained((instruction: PaintInstruction) => this.#paint(instruction));

  addRenderable(node: Pixi8PaintedNode, instructions: InstructionSet): void {
    addNode(this.#open(instructions), node);
  }

  push(mask: PolygonMask, masked: Container, instructions: InstructionSet): void {
    const renderer = this.#renderer;
    if (renderer.name === 'canvas') return this.#add(instructions, { mask });
    // A stencil's edge is antialiased where the canvas is, and the shader's never.
    const mayUseShader = mask.quad && renderer.name === 'webgl' && !renderer.view.antialias;
    if (mayUseShader && countPaintedSprites(masked, renderer) <= MOST_SPRITES_UNDER_SHADER_MASK)
      this.#open(instructions).openMask = mask.quad;
    else renderer.renderPipes.stencilMask.push(mask, masked, instructions);
  }

  pop(mask: PolygonMask, masked: Container, instructions: InstructionSet): void {
    const open = openInstructionOf(instructions);
    if (this.#renderer.name === 'canvas') this.#add(instructions, {});
    else if (open?.openMask) open.openMask = undefined;
    else this.#renderer.renderPipes.stencilMask.pop(mask, masked, instructions);
  }

  #paint(instruction: PaintInstruction): void {
    const renderer = this.#renderer;
    if (renderer.name === 'canvas') return executeOnCanvas(renderer as CanvasRenderer, instruction);
    const painter = (this.#painter ??=
      Gpu && renderer.name === 'webgpu'
        ? new Gpu(renderer as WebGPURenderer)
        : glPainterOf(renderer as WebGLRenderer));
    const color = renderer.globalUniforms.globalUniformData.worldColor | 0;
    for (const node of instruction.nodes ?? []) {
      if (painter instanceof GlPainter) painter.setMask(node.shaderMask);
      painter.add(node.drawing, node.groupTransform, multiplyPacked(node.groupColorAlpha, color));
    }
    painter.flush();
  }

  #open(instructions: InstructionSet): NodesInstruction {
    this.#renderer.renderPipes.batch.break(instructions);
    if (!openInstructionOf(instructions)) this.#add(instructions, { nodes: [] });
    return openInstructionOf(instructions) as NodesInstruction;
  }

  #add(instructions: InstructionSet, parts: Partial<PaintInstruction>): void {
    this.#renderer.renderPipes.batch.break(instructions);
    instructions.add({ renderPipeId: PIPE, canBundle: false, ...parts });
  }
}

function glPainterOf(renderer: WebGLRenderer): GlPainter {
  const state = State.for2d();
  const projection = new Matrix();
  return new GlPainter(
    {
      gl: renderer.gl,
      yieldContext() {
        const { projectionMatrix, worldTransformMatrix, offset } = renderer.globalUniforms.globalUniformData;
        renderer.state.set(state);
        renderer.shader.resetState();
        renderer.geometry.resetState();
        // The offset is where a filter's texture starts.
        return projection
          .copyFrom(worldTransformMatrix)
          .translate(-offset.x, -offset.y)
          .prepend(projectionMatrix);
      },
      bindTexture: (texture, unit) => renderer.texture.bind(texture as Texture, unit),
      onceChanged: (texture, callback) =>
        onceAny((texture as Texture).source, ['update', 'unload'], callback),
    },
    pixi8Painter,
  );
}

function executeOnCanvas(renderer: CanvasRenderer, { nodes, mask }: PaintInstruction): void {
  if (nodes) return nodes.forEach((node) => paintOnCanvas?.(renderer, node, node.drawing));
  const { canvasContext } = renderer;
  const pen = canvasContext.activeContext;
  // Pixi remembers the blend mode that it set, which the end of the clip resets.
  canvasContext.setBlendMode('normal');
  if (!mask) return pen.restore();
  pen.save();
  canvasContext.setContextTransform(mask.node.groupTransform, false);
  pen.clip(mask.drawing.toPath());
}

function createHolder(child: DisplayNode, onRemoved: () => void): SlotHolder {
  const node = new Container({ children: [child as Container] }).on('childRemoved', onRemoved);
  let mask: PolygonMask | undefined;
  return {
    node,
    clip(polygons: readonly Polygon[] | undefined) {
      if (polygons && !mask) {
        mask = new PolygonMask({ mask: undefined as never });
        mask.init(node.addChild(mask.node));
      }
      if (!mask) return;
      mask.drawing.setPolygons(polygons ?? []);
      mask.node.redraw();
      const quad = polygons && isQuad(polygons) ? polygons[0] : undefined;
      // Another kind of mask needs other instructions, which Pixi makes when the effects change.
      if (!quad !== !mask.quad) node.removeEffect(mask);
      mask.quad = quad && Object.assign(mask.quad ?? new QuadMask(quad, mask.node.groupTransform), { quad });
      if (polygons) node.addEffect(mask);
      else node.removeEffect(mask);
    },
    destroy() {
      node.off('childRemoved').removeChild(child as Container);
      node.destroy({ children: true });
    },
  };
}

export const pixi8Painter: Painter = { createNode: (drawing) => new Pixi8PaintedNode(drawing), createHolder };
