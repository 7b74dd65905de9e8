import type {
  AtlasPage,
  BakedPose,
  DisplayPort,
  Drawing,
  Matrix,
  PaintedNode,
  Painter,
  Run,
  Texture,
} from '../../ports/index.js';
import { WHITE } from '../../shared/color.js';
import { CROWD } from '../../shared/crowd.js';
import { cached } from '../../shared/memo.js';
import type { Core } from '../core.js';
import type { BakedPlayhead } from '../geometry/baking/baked-playhead.js';
import { SkeletonGeometry, type Break } from '../geometry/skeleton-geometry.js';
import type { SkeletonDisplay } from '../pose/skeleton-display.js';
import type { PageTextures } from '../read-skeleton.js';
import type * as spine from '../spine-ts.js';

const PHYSICS_UPDATE = 2;

let Playhead: typeof BakedPlayhead | undefined;

/** The code for baking is downloaded only by a scene that has a crowd, or asks for it. */
export function useBaking(playheadClass: typeof BakedPlayhead): void {
  Playhead = playheadClass;
}

/** The number of instances of each export. */
const instanceCounts = new WeakMap<spine.SkeletonData, { count: number }>();

export const displaysByNode = new WeakMap<object, PaintedSkeleton>();

function exposedDisplay(node: object): PaintedSkeleton {
  const display = displaysByNode.get(node) as PaintedSkeleton;
  display.pose?.expose();
  return display;
}

/** A node has these as a game runtime's `Spine` has. Once either is read, the skeleton is posed in every step. */
const CORE_OBJECTS: PropertyDescriptorMap & ThisType<object> = {
  skeleton: {
    get() {
      return exposedDisplay(this).skeleton;
    },
  },
  state: {
    get() {
      return exposedDisplay(this).state;
    },
  },
};

/** A parsed export, with the textures of one engine. */
export class TexturedData {
  constructor(
    readonly data: spine.SkeletonData,
    readonly textures: PageTextures,
    readonly display: DisplayPort | undefined,
  ) {}
}

/** The slots that have slot objects. Each breaks the skeleton's runs. */
export interface BreakingSlots {
  has(slot: spine.Slot): boolean;
  /** Moves the slot objects to a new pose. */
  follow(breaks: readonly Break[]): void;
}

/**
 * Shows a skeleton of one of our own cores through a painter. The node draws the runs up to the first slot with
 * a slot object. Below the node, each slot object is followed by the runs up to the next one.
 */
export class PaintedSkeleton implements SkeletonDisplay<PaintedNode>, Drawing {
  node: PaintedNode;
  readonly skeleton: spine.Skeleton;
  readonly state: spine.AnimationState;
  readonly ySign: number;
  tint = WHITE;
  pose: SkeletonDisplay['pose'];
  painter: Painter;

  readonly #core: Core;
  #source: TexturedData;
  /** Of its own skeleton, or of a shared one that stands in for it while it has slot objects. */
  #geometry: SkeletonGeometry;
  readonly #instances: { count: number };
  /** Set while there are slot objects. */
  #breaks: BreakingSlots | undefined;
  #isBuilt = false;
  #wasDrawn = false;
  #playhead: BakedPlayhead | undefined;

  constructor(core: Core, painter: Painter, source: TexturedData) {
    const { Skeleton, AnimationState, AnimationStateData } = core.classes;
    this.skeleton = new Skeleton(source.data);
    this.state = new AnimationState(new AnimationStateData(source.data));
    this.ySign = core.ySign;
    this.#core = core;
    this.painter = painter;
    this.#source = source;
    this.#geometry = new SkeletonGeometry(core, this.skeleton);
    this.node = this.#createNode();
    this.#instances = cached(instanceCounts, source.data, () => ({ count: 0 }));
    if (++this.#instances.count === CROWD) painter.loadBaking?.();
  }

  /** Makes a new node, on another engine. Detach all slot objects first. */
  repaint(painter: Painter, source: TexturedData): void {
    this.painter = painter;
    this.#source = source;
    this.node = this.#createNode();
    if (this.#instances.count >= CROWD) painter.loadBaking?.();
  }

  update(seconds: number): void {
    const { skeleton, state } = this;
    Playhead?.prefetch(this.#core.dialect, skeleton);
    state.update(seconds);
    skeleton.update?.(seconds);
    state.apply(skeleton);
    skeleton.updateWorldTransform(PHYSICS_UPDATE);
    this.#isBuilt = false;
    // A skeleton that was drawn last frame will be drawn again, so build now, while its bones are in the CPU cache.
    if (this.#wasDrawn || this.#breaks) this.#build();
    this.#wasDrawn = false;
    this.node.redraw();
  }

  mayShare(isForced: boolean): boolean {
    if (this.#breaks && this.pose?.recolors.size) return false;
    return (isForced || this.#instances.count >= CROWD) && Playhead !== undefined;
  }

  showShared(entry: spine.TrackEntry | undefined, baked?: boolean): void {
    if (entry && Playhead) this.#playhead ??= new Playhead(this.#core, this.skeleton);
    // A bake is one mesh, with no place in it for a slot object or another colour.
    this.#playhead?.follow(entry, this.#breaks || this.pose?.recolors.size ? false : baked);
    if (!entry) return;
    if (this.#breaks) this.#build(this.#playhead?.posed());
    this.node.redraw();
  }

  setTint(color: number): void {
    this.tint = color;
  }

  /** A slot object has come. */
  breakAt(slots: BreakingSlots): void {
    this.#breaks = slots;
    this.showShared(undefined);
    this.#build();
  }

  /** A slot object has gone. */
  unbreak(wasLast: boolean): void {
    this.#isBuilt = false;
    if (wasLast) this.#breaks = undefined;
  }

  release(): void {
    this.#instances.count--;
    this.#playhead?.destroy();
  }

  runs(): readonly Run[] {
    const shared = this.#breaks ? undefined : this.#playhead?.runs(this.pose?.recolors);
    return shared ?? this.runsAfter(undefined);
  }

  /** The runs from a slot object, or from the start, up to the next one. */
  runsAfter(slot: spine.Slot | undefined): readonly Run[] {
    if (!this.#isBuilt || this.#geometry.skeleton === this.skeleton) this.pose?.settle();
    if (!this.#isBuilt) this.#build();
    this.#wasDrawn = true;
    return this.#geometry.runsAfter(slot && this.#geometry.skeleton.slots[slot.data.index]);
  }

  baked(matrix: Matrix | undefined): BakedPose | undefined {
    return this.#playhead?.poseUnder(matrix);
  }

  textureOf(page: AtlasPage): Texture | undefined {
    page.onDrawn?.();
    const { textures, display } = this.#source;
    return textures.get(page) ?? page.ownTexture ?? (display && page.textureFor?.(display));
  }

  #createNode(): PaintedNode {
    const node = Object.defineProperties(this.painter.createNode(this), CORE_OBJECTS);
    displaysByNode.set(node, this);
    return node;
  }

  #build(skeleton = this.skeleton): void {
    if (this.#geometry.skeleton !== skeleton) this.#geometry = new SkeletonGeometry(this.#core, skeleton);
    this.#isBuilt = true;
    const { breaks } = this.#geometry.build(this.#breaks);
    this.#breaks?.follow(breaks);
  }
}
