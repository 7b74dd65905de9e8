import * as core from 'spine-core-4.1';
import { flatDialect } from '../dialects/flat.js';
import { defineCore } from './adapter.js';
import { speedUpBones } from './plain-bones.js';

speedUpBones(core.Bone);

export const bind = defineCore(flatDialect, {
  AnimationState: core.AnimationState,
  AnimationStateData: core.AnimationStateData,
  AtlasAttachmentLoader: core.AtlasAttachmentLoader,
  BoundingBoxAttachment: core.BoundingBoxAttachment,
  ClippingAttachment: core.ClippingAttachment,
  MeshAttachment: core.MeshAttachment,
  PointAttachment: core.PointAttachment,
  RegionAttachment: core.RegionAttachment,
  Skeleton: core.Skeleton,
  SkeletonBinary: core.SkeletonBinary,
  SkeletonData: core.SkeletonData,
  SkeletonJson: core.SkeletonJson,
  Skin: core.Skin,
});
