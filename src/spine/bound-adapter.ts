import type { DisplayNode, SkeletonData } from '../ports/index.js';
import type { SpineRuntimeAdapter } from './adapter.js';
import type { Binding } from './binding.js';
import { claimOf } from './claims.js';
import { describe } from './describe.js';
import { readSkeleton } from './read-skeleton.js';
import { SpineRig } from './pose/rig.js';
import type * as spine from './spine-ts.js';

const own = (data: SkeletonData) => data as spine.SkeletonData;

/** Puts the shared reader and rig behind a binding. */
export function adapterOf<View extends DisplayNode>(binding: Binding<View>): SpineRuntimeAdapter<View> {
  const { info, classes } = binding;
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
    owns: (object) => ownClasses.some((Class) => object instanceof Class),
    port: {
      readSkeleton: (source) => readSkeleton(binding, source),
      describe: (data) => describe(classes, own(data)),
      claimOf: (data, animation) => claimOf(own(data), animation),
      createRig: (data) => new SpineRig(binding, own(data)),
    },
  };
}
