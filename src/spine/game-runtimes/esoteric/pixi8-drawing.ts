import type { Container, Instruction, InstructionSet, Renderer, WebGLRenderer } from 'pixi.js';
import type * as spine from '../../spine-ts.js';
import type { Bake } from './baking/bake.js';
import type { Playhead } from './baking/playhead.js';
import { runsOf, type Run, type RunOwner } from './mesh/runs.js';
import { SkeletonMesh, type Mesher } from './mesh/skeleton-mesh.js';

/** What the fast ways of drawing need of a `Spine`. */
export interface DrawnSpine extends Container, RunOwner {
  readonly skeleton: spine.Skeleton;
  readonly renderPipeId: string;
  readonly roundPixels: boolean;
  update(seconds: number): void;
  onViewUpdate(): void;
}

export interface BakedSpine {
  readonly view: DrawnSpine;
  readonly playhead: Playhead;
}

/** The code for baking, which only a scene that asks for it downloads. */
export interface Baking {
  readonly Playhead: typeof Playhead;
  draw(renderer: Renderer, bake: Bake, spines: readonly BakedSpine[]): void;
}

/** Skeletons that show one bake, with nothing between them in the draw order. */
export interface BakedRun extends Instruction {
  readonly bake: Bake;
  readonly spines: BakedSpine[];
}

/** Pixi's `globalDisplayStatus` for what is visible, renderable and not culled. */
const DISPLAYED = 0b111;

let baking: Baking | undefined;

export function useBaking(code: Baking): void {
  baking = code;
}

export function drawBaked(renderer: Renderer, { bake, spines }: BakedRun): void {
  baking?.draw(renderer, bake, spines);
}

/**
 * Draws one `Spine` in the fastest way that gives the runtime's own picture: from a bake, or else as one
 * mesh. One that is being clipped, or has anything on its slots, is left to the runtime.
 */
export class SpineDrawing {
  readonly #view: DrawnSpine;
  readonly #mesher: Mesher;
  readonly #mesh: SkeletonMesh;
  #playhead: Playhead | undefined;
  #canBake = true;
  #meshedTick = -1;
  #isMeshed = false;

  // What the renderer's instructions were built from.
  #collected: Bake | SkeletonMesh | undefined;
  #collectedLayout = -1;
  #runs: readonly Run[] = [];

  constructor(view: DrawnSpine, mesher: Mesher) {
    this.#view = view;
    this.#mesher = mesher;
    this.#mesh = new SkeletonMesh(mesher, view.skeleton);
  }

  /** Shows a track entry from its bake, if it can. With none, it goes back to the pose. */
  showBaked(entry: spine.TrackEntry | undefined): Playhead | undefined {
    if (entry && baking) this.#playhead ??= new baking.Playhead(this.#mesher, this.#view.skeleton);
    const playhead = this.#playhead;
    if (!playhead) return undefined;
    const before = playhead.bake;
    playhead.follow(this.#canBake ? entry : undefined);
    // Otherwise Pixi need not hear of it: the playhead is read as the bake is drawn.
    if (playhead.bake !== before) this.#view.onViewUpdate();
    return playhead.bake && playhead;
  }

  /** Meshes a new pose now, while its bones are in the processor's cache, if it is sure to be drawn. */
  posed(): void {
    if (this.#collected === this.#mesh && this.#view.globalDisplayStatus === DISPLAYED) this.#source();
  }

  /** Whether the instructions must be built again. Gives nothing where that is for the runtime to say. */
  validate(): boolean | undefined {
    if (this.#view.globalDisplayStatus < DISPLAYED) return false;
    const source = this.#source();
    if (source !== this.#collected) return true;
    return source && source === this.#mesh && this.#mesh.layout !== this.#collectedLayout;
  }

  /** Says whether it has added the skeleton to the instructions. */
  collect(renderer: Renderer, instructions: InstructionSet): boolean {
    const { batch } = renderer.renderPipes;
    const [view, mesh, playhead] = [this.#view, this.#mesh, this.#playhead];
    const source = (this.#collected = this.#source());
    this.#collectedLayout = mesh.layout;
    this.#runs = source === mesh ? runsOf(view, mesh, renderer.roundPixels || view.roundPixels ? 1 : 0) : [];
    for (const run of this.#runs) batch.addToBatch(run, instructions);

    if (playhead?.bake) {
      batch.break(instructions);
      const { bake } = playhead;
      const last = instructions.instructions[instructions.instructionSize - 1] as
        Partial<BakedRun> | undefined;
      const run = { renderPipeId: view.renderPipeId, canBundle: false, bake, spines: [{ view, playhead }] };
      if (last?.bake === bake) last.spines?.push(...run.spines);
      else instructions.add(run);
    }
    return source !== undefined;
  }

  /** Says whether it has brought the batch up to date. */
  update(): boolean {
    for (const run of this.#runs) run._batcher.updateElement(run);
    return this.#collected !== undefined;
  }

  /** Goes live for a renderer that cannot draw a bake. */
  meet(renderer: Renderer): void {
    this.#canBake = (renderer as Partial<WebGLRenderer>).context?.webGLVersion === 2;
    if (this.#canBake || !this.#playhead?.bake) return;
    this.showBaked(undefined);
    this.#view.update(0);
  }

  #source(): Bake | SkeletonMesh | undefined {
    const view = this.#view;
    if (this.#playhead?.bake) return this.#playhead.bake;
    if (view.children.length) return undefined;
    if (this.#meshedTick !== view._didViewChangeTick) this.#isMeshed = this.#mesh.refresh();
    this.#meshedTick = view._didViewChangeTick;
    return this.#isMeshed ? this.#mesh : undefined;
  }
}
