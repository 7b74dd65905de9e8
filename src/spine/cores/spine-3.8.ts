import { settings } from '@pixi-spine/base';
import * as core from '@pixi-spine/runtime-3.8';
import { pixiSpineDialect } from '../dialects/pixi-spine.js';
import { defineCore } from './adapter.js';

settings.yDown = false;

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
  SkeletonBinary: core.SkeletonBinary,
  SkeletonData: core.SkeletonData,
  SkeletonJson: core.SkeletonJson,
  Skin: core.Skin,
});
