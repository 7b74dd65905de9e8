import {
  BlurFilterPass,
  ColorMatrixFilter,
  defaultFilterVert,
  extensions,
  Filter,
  FilterPipe,
  FilterSystem,
  GlProgram,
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
import type { FiltersPort, Look } from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import { closeLayer, openLayer } from '../effects/canvas-layer.js';
import { inPixels, parseFilter, type FilterStep } from '../effects/css-filter.js';
import {
  BLUR_TAPS,
  copyShader,
  FilterPasses,
  paddingOf,
  type CopyUniforms,
  type FilterKit,
} from '../effects/filter-passes.js';

const PIPE = 'spineStageLayer';

// A stage's renderer starts without the extensions that Pixi would import for it.
extensions.add(FilterSystem, FilterPipe);

const glProgram = GlProgram.from({
  vertex: defaultFilterVert,
  fragment: copyShader('uTexture'),
  name: 'spine-stage',
});
const copy = new Filter({
  glProgram,
  resources: {
    copy: {
      uShift: { value: [0, 0], type: 'vec2<f32>' },
      uShadow: { value: [0, 0, 0, 0], type: 'vec4<f32>' },
      uMode: { value: 0, type: 'f32' },
    },
  },
});
const kit: FilterKit<Texture> = {
  blurs: [true, false].map(
    (horizontal) => new BlurFilterPass({ horizontal, quality: 1, kernelSize: BLUR_TAPS }),
  ),
  colorMatrix: new ColorMatrixFilter(),
  copy,
  copyUniforms: (copy.resources.copy as { uniforms: CopyUniforms }).uniforms,
  sizeOf: ({ source }) => source,
};

type Draw = (passes: FilterPasses<Texture>, from: Texture, to: Texture, renderer: WebGLRenderer) => void;

/** A filter that draws only through the kit's. */
function filterOf(draw: Draw): Filter {
  const filter = new Filter({ glProgram, resources: {} });
  filter.apply = (system, from, to) => {
    const passes = new FilterPasses(kit, {
      system,
      borrow: () => TexturePool.getSameSizeTexture(from),
      release: (texture) => TexturePool.returnTexture(texture),
    });
    draw(passes, from, to as Texture, system.renderer as WebGLRenderer);
  };
  return filter;
}

/** One node's look: filters with WebGL, and on Canvas 2D an effect that `LayerPipe` draws. */
class NodeLook implements Effect {
  readonly pipe = PIPE;
  readonly priority = 2;
  look: Look;
  /** In pixels, for the frame being drawn. */
  pixelSteps: FilterStep[] = [];

  readonly node: Container;

  #onUndrawn: (() => void) | undefined;
  readonly #filter = filterOf((passes, from, to) => passes.filter(this.pixelSteps, from, to));
  readonly #blend = filterOf((passes, from, to, { gl, state }) => {
    state.set(State.default2d);
    state.setBlendMode('normal');
    passes.blend(gl, this.look.blend, from, to);
  });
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
    this.pixelSteps = inPixels(this.#steps, this.node.getGlobalTransform());
    this.#filter.padding = paddingOf(this.pixelSteps);
    if (renderer !== this.#fittedTo) this.#fit((this.#fittedTo = renderer));
  }

  #fit(renderer: Renderer): void {
    const node = this.node;
    const { filters, blend } = this.look;
    if (renderer.name === 'canvas') {
      (renderer.renderPipes as unknown as Record<string, LayerPipe>)[PIPE] ??= new LayerPipe(
        renderer as CanvasRenderer,
      );
      if (filters.length && this.#onUndrawn) queueMicrotask(this.#onUndrawn);
      node.filters = null;
      return node.addEffect(this);
    }
    const first = this.#steps.length ? [this.#filter] : [];
    const last = first.length || blend !== 'normal' ? [this.#blend] : [];
    node.removeEffect(this);
    node.filters = [...first, ...(filters as Filter[]), ...last];
  }
}

/** With a look, the end of its layer. */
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
