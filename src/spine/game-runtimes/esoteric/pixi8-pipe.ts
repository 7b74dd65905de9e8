import type { CanvasRenderer, RenderLayer, InstructionSet, Renderer } from 'pixi.js';
import { coreOf } from './bind.js';
import { collectOnCanvas, drawingOf } from './pixi8-canvas.js';
import type { CanvasInstruction, CanvasPaint, CanvasSpine } from './pixi8-canvas.js';
import type { EsotericRuntime, Pixi8Classes } from './runtime.js';
import type { EsotericSpine, EsotericSpineClass } from './display.js';
import { sharingMasks } from './pixi8-masks.js';

const SHOWN = 0b111;

export type Spine8 = EsotericSpine &
  CanvasSpine & { _stateChanged: boolean; updateSlotObjects(): void; onViewUpdate(): void };

interface SpinePipe {
  readonly renderer: Renderer;
  /** By each spine's `uid`. Null once the renderer is destroyed. */
  readonly gpuSpineData: object | null;
  destroyRenderable(view: Spine8): void;
  addRenderable(view: Spine8, instructions: InstructionSet): void;
  execute(instruction: CanvasInstruction): void;
}

type PipeClass = (new (renderer: Renderer) => SpinePipe) & { extension: object };

interface Pixi8Module {
  readonly Spine: EsotericSpineClass<Spine8>;
  readonly SpinePipe: PipeClass;
}

/** Draws a runtime's spines as the runtime does, except on Canvas 2D. */
function pipeClass(runtime: EsotericRuntime, name: string, paint: CanvasPaint): PipeClass {
  const module = runtime.module as unknown as Pixi8Module;
  const core = coreOf(runtime);
  const drawnObjectsOf = (view: Spine8) =>
    core.dialect.drawOrder(view.skeleton).flatMap(({ data }) => {
      const { container, wasRenderable } = view._slotsObject[data.name] ?? {};
      const isDrawn =
        container?.globalDisplayStatus === SHOWN && wasRenderable !== false && !container.parentRenderLayer;
      return isDrawn && !container.renderGroup ? container : [];
    });

  return class extends module.SpinePipe {
    static override extension = { ...module.SpinePipe.extension, name };

    override addRenderable(view: Spine8, instructions: InstructionSet): void {
      if (this.renderer.name === 'canvas')
        return collectOnCanvas(this.renderer as CanvasRenderer, core, view, instructions);
      view._validateAndTransformAttachments();
      const objects = Object.keys(view._slotsObject).length > 1 ? drawnObjectsOf(view) : [];
      if (!objects.some(({ mask }) => mask)) return super.addRenderable(view, instructions);
      sharingMasks(this.renderer, objects, () => super.addRenderable(view, instructions));
    }

    /** The runtime's own pipe keeps a key for every spine that it has drawn, and throws for a spine that outlives its renderer. */
    override destroyRenderable(view: Spine8): void {
      if (this.gpuSpineData) Reflect.deleteProperty(this.gpuSpineData, view.uid);
    }

    /** Only Canvas 2D has instructions for this pipe. */
    override execute(instruction: CanvasInstruction): void {
      paint(this.renderer as CanvasRenderer, instruction.view, drawingOf(core, instruction));
    }
  };
}

/** If the alpha is 0 when the runtime takes a pose, nothing is drawn until the next pose. */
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

/**
 * Every spine-pixi-v8 names its pipe `spine`, and Pixi keeps the first. This registers a pipe under the
 * runtime's own name, and returns the `Spine` that draws through it.
 */
export function pipedSpine(
  runtime: EsotericRuntime,
  { extensions }: Pixi8Classes,
  paint: CanvasPaint,
): EsotericSpineClass<Spine8> {
  const { Spine } = runtime.module as unknown as Pixi8Module;
  const name = `spine-${runtime.minor}`;
  const Pipe = pipeClass(runtime, name, paint);
  extensions.add(Pipe as never);

  /** A renderer builds its pipes as it starts, which may have been before this runtime loaded. */
  function ensurePipe(renderer: Renderer): void {
    const pipes = renderer.renderPipes as unknown as Record<string, object>;
    if (!pipes[name]) renderer.runners.destroy.add((pipes[name] = new Pipe(renderer)));
  }

  class PipedSpine extends Spine {
    override renderPipeId = name;

    constructor(options: ConstructorParameters<typeof Spine>[0]) {
      super(options);
      // Pixi never collects a hidden spine, but still asks the pipe to validate it.
      this.onRender = (renderer: Renderer | undefined) => {
        if (renderer) ensurePipe(renderer);
        // Pixi 8.6 has no such method, so there this callback stays, to check each renderer.
        if (super.collectRenderablesSimple as unknown) this.onRender = null;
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
  return PipedSpine;
}
