import { settings } from '@pixi-spine/base';
import { pixiSpineDialect } from '../dialects/pixi-spine.js';
import { defineCore } from './adapter.js';

export { AnimationState } from '@pixi-spine/runtime-3.8/lib/core/AnimationState.mjs';
export { AnimationStateData } from '@pixi-spine/runtime-3.8/lib/core/AnimationStateData.mjs';
export { AtlasAttachmentLoader } from '@pixi-spine/runtime-3.8/lib/core/AtlasAttachmentLoader.mjs';
export { Skeleton } from '@pixi-spine/runtime-3.8/lib/core/Skeleton.mjs';
export { SkeletonData } from '@pixi-spine/runtime-3.8/lib/core/SkeletonData.mjs';
export { Skin } from '@pixi-spine/runtime-3.8/lib/core/Skin.mjs';
export { BoundingBoxAttachment } from '@pixi-spine/runtime-3.8/lib/core/attachments/BoundingBoxAttachment.mjs';
export { ClippingAttachment } from '@pixi-spine/runtime-3.8/lib/core/attachments/ClippingAttachment.mjs';
export { MeshAttachment } from '@pixi-spine/runtime-3.8/lib/core/attachments/MeshAttachment.mjs';
export { PointAttachment } from '@pixi-spine/runtime-3.8/lib/core/attachments/PointAttachment.mjs';
export { RegionAttachment } from '@pixi-spine/runtime-3.8/lib/core/attachments/RegionAttachment.mjs';

settings.yDown = false;
export const bind = defineCore(pixiSpineDialect);
