import type {
  AtlasRegion,
  DisplayNode,
  SkeletonData,
  SkeletonSource,
  SpineRuntimeInfo,
  Texture,
} from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import type { RuntimeAdapter, RuntimePort } from '../adapter.js';
import type { Core } from '../core.js';
import { describe } from '../describe.js';
import type { SkeletonDisplay } from '../pose/skeleton-display.js';
import { SpineRig } from '../pose/rig.js';
import { pagesOf, parseSkeleton } from '../read-skeleton.js';
import type * as spine from '../spine-ts.js';

/** How far Pixi 4 to 7 overlap a mesh's triangles on Canvas 2D, in pixels, so that no seam shows. */
export const CANVAS_PADDING = 1;

/** A game's own runtime on its Pixi. The runtime keeps its own `Spine` and its own drawing. */
export interface Binding<Node extends DisplayNode = DisplayNode> extends Core {
  readonly info: SpineRuntimeInfo;
  readonly classes: spine.SpineClasses & Record<'Spine' | 'Bone' | 'Slot' | 'Animation', spine.Class<object>>;
  createRegion(region: AtlasRegion, page: Texture): spine.Region;
  createDisplay(data: spine.SkeletonData): SkeletonDisplay<Node>;
  readonly review?: RuntimePort['review'];
}

// By the runtime's class and not by its binding, since each engine binds a runtime anew.
const parsed = new WeakMap<object, WeakMap<SkeletonSource, spine.SkeletonData>>();

function read(binding: Binding, source: SkeletonSource): spine.SkeletonData {
  const pages = pagesOf(source);
  const regions = new Map<AtlasRegion, spine.Region>();
  return parseSkeleton(binding.classes, binding.info.minor, source, (region) =>
    cached(regions, region, () => binding.createRegion(region, pages.get(region.page) as Texture)),
  );
}

const own = (data: SkeletonData) => data as spine.SkeletonData;

/** Puts the shared reader and rig behind a binding. */
export function adapterOf<Node extends DisplayNode>(binding: Binding<Node>): RuntimeAdapter<Node> {
  const { info, classes } = binding;
  const bySource = cached(parsed, classes.SkeletonData, () => new WeakMap());
  const ownClasses = [
    classes.SkeletonData,
    classes.Spine,
    classes.Skeleton,
    classes.Bone,
    classes.Slot,
    classes.Animation,
    classes.RegionAttachment,
    classes.MeshAttachment,
    classes.BoundingBoxAttachment,
    classes.ClippingAttachment,
    classes.PointAttachment,
  ];
  return {
    info,
    readsBinary: classes.SkeletonBinary !== undefined,
    port: {
      owns: (object) => ownClasses.some((Class) => object instanceof Class),
      review: binding.review,
      readSkeleton: (source) => cached(bySource, source, () => read(binding, source)),
      describe: (data) => describe(classes, own(data)),
      createRig: (data) => new SpineRig(binding, binding.createDisplay(own(data)), data),
    },
  };
}
