import {
  defaultFilterVert,
  extensions,
  Filter,
  FilterPipe,
  FilterSystem,
  GlProgram,
  Matrix,
  State,
  TexturePool,
  type CanvasRenderer,
  type Container,
  type Effect,
  type Instruction,
  type InstructionSet,
  type Renderer,
  type Texture,
  type WebGLRenderer,
} from 'pixi.js';
import type { BlendMode, FiltersPort, Look } from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import { closeLayer, openLayer } from '../effects/canvas-layer.js';
import { inPixels, isBlurring, parseFilter, type FilterStep } from '../effects/css-filter.js';
import {
  drawFilter,
  filterChain,
  paddingOf,
  passShader,
  type FilterContext,
  type PassUniforms,
} from '../effects/filter-passes.js';

const PIPE = 'spineStageLayer';

// A stage's renderer starts without the extensions that Pixi would import for it.
extensions.add(FilterSystem, FilterPipe);

const glProgram = GlProgram.from({
  vertex: defaultFilterVert,
  fragment: passShader('uTexture'),
  name: 'spine-stage',
});
const pass = new Filter({
  glProgram,
  resources: {
    pass: {
      uShifts: { value: [0, 0, 0, 0], type: 'vec4<f32>' },
      uWeights: { value: new Float32Array(16), type: 'mat4x4<f32>' },
      uOffsets: { value: [0, 0, 0, 0], type: 'vec4<f32>' },
      uBlend: { value: 0, type: 'f32' },
    },
  },
});

/** A filter that draws some steps with `pass`, and blends the result if it is given a blend mode. */
function filterOf(stepsOf: () => readonly FilterStep[], blend?: BlendMode): Filter {
  const filter = new Filter({ glProgram, resources: {} });
  filter.apply = (system, from, to) => {
    const { gl, state } = system.renderer as WebGLRenderer;
    const context: FilterContext<Texture> = {
      gl,
      uniforms: (pass.resources.pass as { uniforms: PassUniforms }).uniforms,
      runShader: (source, target, clears) => pass.apply(system, source, target, clears),
      sizeOf: ({ source }) => source,
      borrow: () => TexturePool.getSameSizeTexture(from),
      release: (texture) => TexturePool.returnTexture(texture),
    };
    state.set(State.default2d);
    state.setBlendMode('normal');
    drawFilter(context, stepsOf(), from, to as Texture, blend);
  };
  return filter;
}

/** One node's look: filters with WebGL, and on Canvas 2D an effect that `LayerPipe` draws. */
class NodeLook implements Effect {
  readonly pipe = PIPE;
  readonly priority = 2;
  readonly node: Container;
  look: Look;
  /** In pixels, for the frame being drawn. */
  pixelSteps: FilterStep[] = [];

  #onUndrawn: (() => void) | undefined;
  /** The filter that draws the steps. */
  #filter: Filter | undefined;
  #steps: FilterStep[];
  #fittedTo: Renderer | undefined;

  constructor(node: Container, look: Look) {
    this.node = node;
    this.look = look;
    this.#steps = parseFilter(look.filter);
    node.onRender = (renderer: Renderer) => this.#prepare(renderer);
  }

  change(look: Look, onUndrawn?: () => void): void {
    this.#onUndrawn = onUndrawn;
    if (look.filter !== this.look.filter) this.#steps = parseFilter(look.filter);
    this.look = look;
    this.#fittedTo = undefined;
  }

  destroy(): void {
    this.node.onRender = this.node.filters = null;
    this.node.removeEffect(this);
  }

  #prepare(renderer: Renderer): void {
    const steps = this.#steps;
    this.pixelSteps = steps.some(isBlurring)
      ? inPixels(steps, this.node.getGlobalTransform(new Matrix(), false))
      : steps;
    if (renderer !== this.#fittedTo) this.#fit((this.#fittedTo = renderer));
    if (this.#filter) this.#filter.padding = paddingOf(this.pixelSteps);
  }

  #fit(renderer: Renderer): void {
    const node = this.node;
    if (renderer.name === 'canvas') {
      (renderer.renderPipes as unknown as Record<string, LayerPipe>)[PIPE] ??= new LayerPipe(
        renderer as CanvasRenderer,
      );
      if (this.look.filters.length && this.#onUndrawn) queueMicrotask(this.#onUndrawn);
      node.filters = null;
      return node.addEffect(this);
    }
    node.removeEffect(this);
    const chain = filterChain(this.look, this.#steps, (drawsSteps, mode) => {
      const filter = filterOf(() => (drawsSteps ? this.pixelSteps : []), mode);
      if (drawsSteps) this.#filter = filter;
      return filter;
    });
    node.filters = chain as Filter[];
  }
}

/** Opens a layer, or with a `look` closes it. */
interface LayerInstruction extends Instruction {
  look?: NodeLook;
}

/** Pixi's Canvas 2D renderer would filter each image by itself. This draws them all to a layer first. */
class LayerPipe {
  readonly #renderer: CanvasRenderer;
  readonly #below: CanvasRenderingContext2D[] = [];

  constructor(renderer: CanvasRenderer) {
    this.#renderer = renderer;
  }

  push(_look: NodeLook, _node: Container, instructions: InstructionSet): void {
    this.#add(instructions);
  }

  pop(look: NodeLook, _node: Container, instructions: InstructionSet): void {
    this.#add(instructions, look);
  }

  execute({ look }: LayerInstruction): void {
    const { canvasContext } = this.#renderer;
    const current = canvasContext.activeContext as unknown as CanvasRenderingContext2D;
    // Pixi remembers the blend mode that it set, whichever canvas that was on.
    canvasContext.setBlendMode('normal');
    const next = look ? (this.#below.pop() as CanvasRenderingContext2D) : openLayer(current);
    if (look) closeLayer(current, next, look.pixelSteps, look.look.blend, look.node.getBounds().rectangle);
    else this.#below.push(current);
    canvasContext.activeContext = next as never;
  }

  #add(instructions: InstructionSet, look?: NodeLook): void {
    this.#renderer.renderPipes.batch.break(instructions);
    instructions.add({ renderPipeId: PIPE, canBundle: false, look } as LayerInstruction);
  }
}

const looks = new WeakMap<Container, NodeLook>();

export const filters: FiltersPort = {
  setLook(node: Container, given, onUndrawn) {
    const look = given && { ...given, filters: given.filters.filter((filter) => filter instanceof Filter) };
    if (look) cached(looks, node, () => new NodeLook(node, look)).change(look, onUndrawn);
    else {
      looks.get(node)?.destroy();
      looks.delete(node);
    }
    return look?.filters.length === given?.filters.length;
  },
};
