import { settings } from '@pixi-spine/base';
import { Bone } from '@pixi-spine/runtime-3.7/lib/core/Bone.mjs';
import { IkConstraint } from '@pixi-spine/runtime-3.7/lib/core/IkConstraint.mjs';
import { PathConstraint } from '@pixi-spine/runtime-3.7/lib/core/PathConstraint.mjs';
import { pixiSpineDialect } from '../dialects/pixi-spine.js';
import { defineCore } from './adapter.js';
import { poseOldBones } from './before-3.7/bones.js';
import { solveOldIk } from './before-3.7/ik.js';
import { spaceOldPaths } from './before-3.7/paths.js';

export { AnimationState } from '@pixi-spine/runtime-3.7/lib/core/AnimationState.mjs';
export { AnimationStateData } from '@pixi-spine/runtime-3.7/lib/core/AnimationStateData.mjs';
export { AtlasAttachmentLoader } from '@pixi-spine/runtime-3.7/lib/core/AtlasAttachmentLoader.mjs';
export { Skeleton } from '@pixi-spine/runtime-3.7/lib/core/Skeleton.mjs';
export { SkeletonData } from '@pixi-spine/runtime-3.7/lib/core/SkeletonData.mjs';
export { Skin } from '@pixi-spine/runtime-3.7/lib/core/Skin.mjs';
export { BoundingBoxAttachment } from '@pixi-spine/runtime-3.7/lib/core/attachments/BoundingBoxAttachment.mjs';
export { ClippingAttachment } from '@pixi-spine/runtime-3.7/lib/core/attachments/ClippingAttachment.mjs';
export { MeshAttachment } from '@pixi-spine/runtime-3.7/lib/core/attachments/MeshAttachment.mjs';
export { PointAttachment } from '@pixi-spine/runtime-3.7/lib/core/attachments/PointAttachment.mjs';
export { RegionAttachment } from '@pixi-spine/runtime-3.7/lib/core/attachments/RegionAttachment.mjs';
export { SkeletonJson } from '@pixi-spine/runtime-3.7/lib/core/SkeletonJson.mjs';

settings.yDown = false;
poseOldBones(Bone);
solveOldIk(IkConstraint);
spaceOldPaths(PathConstraint);
export const bind = defineCore(pixiSpineDialect);
