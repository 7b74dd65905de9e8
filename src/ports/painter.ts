import type { Matrix, Polygon } from '../shared/geometry.js';
import type { AtlasPage, AtlasRegion } from './atlas.js';
import type { DisplayNode, Texture } from './display.js';

export type BlendMode = 'normal' | 'add' | 'multiply' | 'screen';

/** A region of an atlas, as triangles show it. Every instance of a skeleton shares these. */
export interface RunImage {
  readonly region: AtlasRegion;
  /**
   * A rectangle of the region that no other overlaps, where a mipmap may be read: its top left and its bottom
   * right, each with u in the low 16 bits and v in the high.
   */
  readonly clearFrom: number;
  readonly clearTo: number;
}

/** The triangles of one slot: one page, one blend mode and one pair of colours. */
export interface Run {
  readonly image: RunImage;
  readonly blend: BlendMode;
  /** What white and black texels become, as `0xAABBGGRR` with straight alpha. The dark colour's is unused. */
  readonly light: number;
  readonly dark: number;
  /** Holds the run's `x, y` pairs from `offset` on. */
  readonly positions: Float32Array;
  readonly offset: number;
  readonly vertexCount: number;
  /** `u, v` pairs, from 0 to 1 across the page. */
  readonly uvs: ArrayLike<number>;
  /** The first `indexCount` are in use. They count from the run's first vertex. */
  readonly indices: ArrayLike<number>;
  readonly indexCount: number;
  /** Whether it is the whole region as a parallelogram: bottom left, top left, top right, bottom right. */
  readonly isQuad: boolean;
}

/** One animation as a single mesh, with a table of where its vertices are in each frame. */
export interface Bake {
  readonly pages: readonly AtlasPage[];
  readonly blend: BlendMode;
  readonly vertexCount: number;
  /** For each vertex: u, v and the index of its page as floats, then `clearFrom` and `clearTo`. */
  readonly vertices: Uint32Array;
  readonly indices: Uint32Array;
  /** For each frame, for each vertex: x and y as floats, then its light and its dark colour. */
  readonly frames: Uint32Array;
  /** What to call when it is discarded, to free its copies on the GPU. */
  readonly unloaders: Set<() => void>;
}

/** Where one skeleton is in a bake. */
export interface BakedPose {
  readonly bake: Bake;
  /** The whole part is a frame, and the rest is how far to blend it with the next. */
  position(): number;
}

/** What one display node draws. A painter asks for it anew in each frame. */
export interface Drawing {
  /** 1 where the positions are y down as the node's units are, and -1 where they are y up. */
  readonly ySign: number;
  /** Multiplies both colours, as `0xRRGGBB`. */
  readonly tint: number;
  /** Back to front. */
  runs(): readonly Run[];
  /** What a painter may show in place of the runs. One that cannot says so, and gets nothing. */
  baked?(canDraw: boolean): BakedPose | undefined;
  textureOf(page: AtlasPage): Texture | undefined;
}

export interface PaintedNode extends DisplayNode {
  /** Its drawing has changed, and so has its size. */
  redraw(): void;
}

/** A container for one node that hangs on a slot. */
export interface SlotHolder {
  readonly node: DisplayNode;
  /** Shows only what lies in some convex polygons, or with none everything. */
  clip(polygons: readonly Polygon[] | undefined): void;
  /** Leaves the node that it holds intact. */
  destroy(): void;
}

/** Draws skeletons that show one bake, and follow each other in the draw order, in one call. */
export interface InstanceBatch {
  /** `color` is `0xAABBGGRR`. */
  add(pose: BakedPose, matrix: Matrix, ySign: number, color: number): void;
  /** The bake's pages are bound to the first texture units, and the unit after them is active and free. */
  draw(bake: Bake, projection: Float32Array): void;
}

/** Draws runs of triangles on one kind of renderer, whichever Spine core they come from. */
export interface Painter {
  /** A container that draws, behind its children. */
  createNode(drawing: Drawing): PaintedNode;
  /** `onRemoved` hears when something else takes the child away, or destroys it. */
  createHolder(child: DisplayNode, onRemoved: () => void): SlotHolder;
  /** Set once the code for baking has loaded. */
  createInstanceBatch?: (gl: WebGL2RenderingContext) => InstanceBatch;
}
