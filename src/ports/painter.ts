import type { Matrix, Polygon } from '../shared/geometry.js';
import type { AtlasPage, AtlasRegion } from './atlas.js';
import type { Texture } from './display.js';
import type { DisplayNode } from './node.js';

export type BlendMode = 'normal' | 'add' | 'multiply' | 'screen';

/** A region of an atlas, as triangles show it. Every instance of a skeleton shares these. */
export interface RunImage {
  readonly region: AtlasRegion;
  /** `u, v` pairs, from 0 to 1 across the page. */
  readonly uvs: Float32Array;
  readonly indices: Uint16Array;
  /**
   * Set where the triangles reach past the region, to what shows there. Whitespace that was stripped is `clear`.
   * Past an image's own edge lies the rest of its `page`, which repeats or has its edge drawn out.
   */
  readonly beyond?: 'clear' | 'page';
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
  readonly uvs: ArrayLike<number>;
  /** The first `indexCount` are in use. They count from the run's first vertex. */
  readonly indices: ArrayLike<number>;
  readonly indexCount: number;
  /**
   * A `quad` is the whole region as a parallelogram: bottom left, top left, top right, bottom right. Its `uvs` and
   * `indices` never change, nor do those of a `mesh`. Clipping makes those of a `cut` anew.
   */
  readonly shape: 'quad' | 'mesh' | 'cut';
}

/** One animation as a single mesh, with a table of where its vertices are in each frame. */
export interface Bake {
  readonly pages: readonly AtlasPage[];
  readonly blend: BlendMode;
  readonly hasDark: boolean;
  readonly vertexCount: number;
  /** Their vertices, in turn, are those of each frame. */
  readonly images: readonly RunImage[];
  /** For each frame, for each vertex: x and y as floats, then its light and its dark colour. */
  readonly frames: Uint32Array;
  /** Called when the bake is discarded, to free its copies on the GPU. */
  readonly unloaders: Set<() => void>;
}

/** Where one skeleton is in a bake. */
export interface BakedPose {
  readonly bake: Bake;
  /** The whole part is a frame, and the rest is how far to blend it with the next. */
  readonly position: number;
  /** Whether `baked` forced the bake, so that it is used even by too few skeletons to gain from it. */
  readonly isForced: boolean;
}

/** What one display node draws. A painter asks for it anew in each frame. */
export interface Drawing {
  /** 1 where the positions are y down as the node's units are, and -1 where they are y up. */
  readonly ySign: number;
  /** Multiplies both colours, as `0xRRGGBB`. */
  readonly tint: number;
  /** Back to front. They hold until any drawing is next asked for its own. */
  runs(): readonly Run[];
  /** What a painter may show in place of the runs, under a transform to device pixels. One that cannot gives none. */
  baked?(matrix: Matrix | undefined): BakedPose | undefined;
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

/** Draws runs of triangles on one kind of renderer, whichever Spine core they come from. */
export interface Painter {
  /** A container that draws, behind its children. */
  createNode(drawing: Drawing): PaintedNode;
  /** `onRemoved` is called when something else takes the child away, or destroys it. */
  createHolder(child: DisplayNode, onRemoved: () => void): SlotHolder;
  /** Set once the code for baking has loaded: what the painter's WebGL half draws bakes with. */
  instancing?: object;
  /** Fetches that code, on an engine that has it. */
  loadBaking?(): void;
}
