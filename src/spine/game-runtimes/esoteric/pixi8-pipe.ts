import type { CanvasRenderer, RenderLayer, InstructionSet, Renderer } from 'pixi.js';
import type * as spine from '../../spine-ts.js';
import { dialectOf } from './bind.js';
import { canvasSupport } from './canvas-support.js';
import { flatImages, posedImages } from './mesh/images.js';
import type { CanvasSpineDrawing, CanvasSpine, SlotRun } from './pixi8-canvas.js';
import { drawBaked, SpineDrawing, type BakedRun, type DrawnSpine } from './pixi8-drawing.js';
import type { EsotericRuntime, Pixi8Host } from './runtime.js';
import type { EsotericSpine, EsotericSpineClass } from './view.js';

export type Spine8 = EsotericSpine &
  CanvasSpine &
  DrawnSpine & { readonly drawing: SpineDrawing; _stateChanged: boolean; updateSlotObjects(): void };

interface SpinePipe {
  readonly renderer: Renderer;
  /** By each spine's `uid`. Null once the renderer is destroyed. */
  readonly gpuSpineData: object | null;
  destroyRenderable(view: Spine8): void;
  validateRenderable(view: Spine8): boolean;
  addRenderable(view: Spine8, instructions: InstructionSet): void;
  updateRenderable(view: Spine8): void;
  execute(instruction: SlotRun | BakedRun): void;
}

type PipeClass = (new (renderer: Renderer) => SpinePipe) & { extension: object };

interface Pixi8Module extends spine.SpineClasses {
  readonly Spine: EsotericSpineClass<Spine8>;
  readonly SpinePipe: PipeClass;
}

/** Draws a runtime's spines: on Canvas 2D, by their `SpineDrawing`, or else as the runtime does. */
function pipeClass(runtime: EsotericRuntime, name: string): PipeClass {
  const module = runtime.module as unknown as Pixi8Module;
  return class extends module.SpinePipe {
    static override extension = { ...module.SpinePipe.extension, name };
    readonly #canvas: CanvasSpineDrawing | undefined;

    constructor(renderer: Renderer) {
      super(renderer);
      if (renderer.name === 'canvas' && canvasSupport.Drawing) {
        this.#canvas = new canvasSupport.Drawing(renderer as CanvasRenderer, module, dialectOf(runtime));
      }
    }

    override validateRenderable(view: Spine8): boolean {
      return (this.#canvas ? undefined : view.drawing.validate()) ?? super.validateRenderable(view);
    }

    override addRenderable(view: Spine8, instructions: InstructionSet): void {
      view.drawing.meet(this.renderer);
      if (this.#canvas) this.#canvas.collect(view, instructions);
      else if (!view.drawing.collect(this.renderer, instructions)) super.addRenderable(view, instructions);
    }

    override updateRenderable(view: Spine8): void {
      if (this.#canvas || !view.drawing.update()) super.updateRenderable(view);
    }

    /** The runtime's own keeps a key for every spine it has drawn, and throws for one that outlives its renderer. */
    override destroyRenderable(view: Spine8): void {
      if (this.gpuSpineData) Reflect.deleteProperty(this.gpuSpineData, view.uid);
    }

    override execute(run: SlotRun | BakedRun): void {
      if ('bake' in run) drawBaked(this.renderer, run);
      else this.#canvas?.draw(run);
    }
  };
}

/** The runtime drops everything from a pose that it meets with an alpha of 0, until the next pose. */
function redrawOnReveal(prototype: Spine8, base: Spine8): void {
  Object.defineProperty(prototype, 'alpha', {
    get(this: Spine8): number {
      return Reflect.get(base, 'alpha', this);
    },
    set(this: Spine8, alpha: number) {
      const isRevealed = this.alpha === 0 && alpha !== 0 && !this.destroyed;
      Reflect.set(base, 'alpha', alpha, this);
      if (!isRevealed) return;
      this._stateChanged = true;
      this.updateSlotObjects();
      this.onViewUpdate();
    },
  });
}

const spineClasses = new WeakMap<object, EsotericSpineClass<Spine8>>();

/**
 * Every spine-pixi-v8 names its pipe `spine`, and Pixi keeps the first. This registers a pipe under the
 * runtime's own name, and returns the `Spine` that draws through it.
 */
export function pipedSpine(runtime: EsotericRuntime, { extensions }: Pixi8Host): EsotericSpineClass<Spine8> {
  const classes = runtime.module as unknown as Pixi8Module;
  const { Spine } = classes;
  const known = spineClasses.get(Spine);
  if (known) return known;

  const name = `spine-${runtime.minor}`;
  const Pipe = pipeClass(runtime, name);
  extensions.add(Pipe as never);
  const mesher = {
    classes,
    dialect: dialectOf(runtime),
    images: runtime.minor === '4.3' ? posedImages : flatImages,
  };

  /** A renderer builds its pipes as it starts, which may have been before this runtime loaded. */
  function ensurePipe(renderer: Renderer): void {
    const pipes = renderer.renderPipes as unknown as Record<string, object>;
    if (!pipes[name]) renderer.runners.destroy.add((pipes[name] = new Pipe(renderer)));
  }

  class PipedSpine extends Spine {
    override renderPipeId = name;
    override readonly drawing: SpineDrawing = new SpineDrawing(this, mesher);

    constructor(options: ConstructorParameters<typeof Spine>[0]) {
      super(options);
      // A hidden spine is never collected, yet its pipe is asked about it.
      this.onRender = (renderer: Renderer | undefined) => {
        if (renderer) ensurePipe(renderer);
        this.onRender = null;
      };
    }

    override collectRenderablesSimple(
      instructions: InstructionSet,
      renderer: Renderer,
      layer: RenderLayer,
    ): void {
      ensurePipe(renderer);
      super.collectRenderablesSimple(instructions, renderer, layer);
    }
  }
  redrawOnReveal(PipedSpine.prototype, Spine.prototype as Spine8);
  spineClasses.set(Spine, PipedSpine);
  return PipedSpine;
}
