import type { CanvasRenderer, RenderLayer, InstructionSet, Renderer } from 'pixi.js';
import type * as spine from '../spine-ts.js';
import { dialectOf } from './bind.js';
import { CanvasSpineDrawing, type CanvasSpine, type SlotRun } from './pixi8-canvas.js';
import type { EsotericRuntime } from './runtime.js';
import type { EsotericSpine, EsotericSpineClass } from './view.js';

/** What binding needs of Pixi 8. */
export interface Pixi8Host {
  readonly extensions: { add(...extensions: never[]): unknown };
}

export type Spine8 = EsotericSpine &
  CanvasSpine & { _stateChanged: boolean; updateSlotObjects(): void; onViewUpdate(): void };

interface SpinePipe {
  addRenderable(view: Spine8, instructions: InstructionSet): void;
  execute(instruction: SlotRun): void;
}

type PipeClass = (new (renderer: Renderer) => SpinePipe) & { extension: object };

interface Pixi8Module extends spine.SpineClasses {
  readonly Spine: EsotericSpineClass<Spine8>;
  readonly SpinePipe: PipeClass;
}

/** How a runtime's spines are drawn. Any other way to draw them, such as one mesh each, belongs here. */
function pipeClass(runtime: EsotericRuntime, name: string): PipeClass {
  const module = runtime.module as unknown as Pixi8Module;
  return class extends module.SpinePipe {
    static override extension = { ...module.SpinePipe.extension, name };
    readonly #canvas: CanvasSpineDrawing | undefined;

    constructor(renderer: Renderer) {
      super(renderer);
      if (renderer.name === 'canvas') {
        this.#canvas = new CanvasSpineDrawing(renderer as CanvasRenderer, module, dialectOf(runtime));
      }
    }

    override addRenderable(view: Spine8, instructions: InstructionSet): void {
      if (this.#canvas) this.#canvas.collect(view, instructions);
      else super.addRenderable(view, instructions);
    }

    override execute(run: SlotRun): void {
      this.#canvas?.draw(run);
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
  const { Spine } = runtime.module as unknown as Pixi8Module;
  const known = spineClasses.get(Spine);
  if (known) return known;

  const name = `spine-${runtime.minor}`;
  const Pipe = pipeClass(runtime, name);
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
