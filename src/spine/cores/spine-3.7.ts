import { settings } from '@pixi-spine/base';
import * as core from '@pixi-spine/runtime-3.7';
import { pixiSpineDialect } from '../dialects/pixi-spine.js';
import { defineCore } from './adapter.js';
import { poseOldBones } from './old-bones.js';

settings.yDown = false;
poseOldBones(core.Bone);

export const bind = defineCore(pixiSpineDialect, {
  AnimationState: core.AnimationState,
  AnimationStateData: core.AnimationStateData,
  AtlasAttachmentLoader: core.AtlasAttachmentLoader,
  BoundingBoxAttachment: core.BoundingBoxAttachment,
  ClippingAttachment: core.ClippingAttachment,
  MeshAttachment: core.MeshAttachment,
  PointAttachment: core.PointAttachment,
  RegionAttachment: core.RegionAttachment,
  Skeleton: core.Skeleton,
  SkeletonData: core.SkeletonData,
  SkeletonJson: core.SkeletonJson,
  Skin: core.Skin,
});
