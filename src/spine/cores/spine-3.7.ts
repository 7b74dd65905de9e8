import { settings } from '@pixi-spine/base';
import * as core from '@pixi-spine/runtime-3.7';
import { pixiSpineDialect } from '../dialects/pixi-spine.js';
import { defineCore } from './adapter.js';
import { poseOldBones } from './before-3.7/bones.js';
import { solveOldIk } from './before-3.7/ik.js';
import { spaceOldPaths } from './before-3.7/paths.js';

settings.yDown = false;
poseOldBones(core.Bone);
solveOldIk(core.IkConstraint);
spaceOldPaths(core.PathConstraint);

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
