import type { Container, InstructionSet, Renderer } from 'pixi.js';
import type { DisplayNode } from '../../engine/index.js';
import { warnInConsole, type Warn } from '../../engines/shared/warn.js';
import type { AnyRuntimeAdapter, SpineRuntimeAdapter } from '../adapter.js';
import { bindEach, wrongPixi, type LazyRuntime } from '../bind-each.js';
import { bindEsoteric } from './bind.js';
import type { EsotericRuntime } from './runtime.js';
import { EsotericView, type EsotericSpine, type EsotericSpineClass } from './view.js';

/** What binding needs of Pixi 8. */
export interface Pixi8Host {
  readonly extensions: { add(...extensions: never[]): unknown };
}

type PipeClass = (new (renderer: Renderer) => object) & { extension: object };

type Spine8 = EsotericSpine & Pick<Container, 'renderPipeId' | 'onRender' | 'collectRenderablesSimple'>;

interface Pixi8Module {
  Spine: EsotericSpineClass<Spine8>;
  SpinePipe: PipeClass;
}

const spineClasses = new WeakMap<object, EsotericSpineClass<Spine8>>();

/**
 * Every spine-pixi-v8 names its pipe `spine`, and Pixi keeps the first. This gives a runtime a pipe of its
 * own name, and returns the `Spine` that draws through it. Another way to draw skeletons starts here.
 */
function pipedSpine(runtime: EsotericRuntime, { extensions }: Pixi8Host): EsotericSpineClass<Spine8> {
  const { Spine, SpinePipe } = runtime.module as unknown as Pixi8Module;
  const known = spineClasses.get(Spine);
  if (known) return known;

  const name = `spine-${runtime.minor}`;
  class Pipe extends SpinePipe {
    static override extension = { ...SpinePipe.extension, name };
  }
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
  }
  PipedSpine.prototype.collectRenderablesSimple = function (
    this: Spine8,
    set: InstructionSet,
    renderer,
    layer,
  ) {
    ensurePipe(renderer);
    (Spine.prototype as Spine8).collectRenderablesSimple.call(this, set, renderer, layer);
  };
  spineClasses.set(Spine, PipedSpine);
  return PipedSpine;
}

class Pixi8View extends EsotericView<Spine8> {
  release(): void {
    // The masks of slot objects, which the runtime forgets.
    for (const child of [...this.node.children]) child.destroy();
  }
}

export function bindToPixi8<View extends DisplayNode>(
  runtime: EsotericRuntime<View>,
  pixi: Pixi8Host,
  warn: Warn = warnInConsole,
): SpineRuntimeAdapter<View> {
  const Spine = pipedSpine(runtime, pixi);
  void warn;
  return bindEsoteric(
    runtime,
    (skeletonData) => new Pixi8View(new Spine({ skeletonData, autoUpdate: false })),
  );
}

/** Binds any mix of spine-pixi-v8 runtimes, lazy ones and adapters, with no code for any other runtime. */
export function pixi8Adapters<View extends DisplayNode>(
  runtimes: readonly (EsotericRuntime<View> | LazyRuntime | AnyRuntimeAdapter<View>)[],
  { PIXI, warn }: { PIXI: Pixi8Host; warn?: Warn },
): AnyRuntimeAdapter<View>[] {
  return bindEach<View>(runtimes, 8, (runtime) => {
    if (runtime.kind !== 'esoteric' || runtime.pixi !== 8) throw wrongPixi(runtime, 8);
    return bindToPixi8(runtime as EsotericRuntime<View>, PIXI, warn);
  });
}
