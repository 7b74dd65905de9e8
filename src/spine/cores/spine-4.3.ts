import * as core from 'spine-core-4.3';
import { posedDialect } from '../dialects/posed.js';
import { defineCore } from './adapter.js';
import { speedUpBonePoses } from './plain-bones.js';

speedUpBonePoses(core.BonePose);

export const bind = defineCore(posedDialect, {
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
