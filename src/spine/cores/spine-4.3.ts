import { BonePose } from 'spine-core-4.3/dist/BonePose.js';
import { posedDialect } from '../dialects/posed.js';
import { defineCore } from './adapter.js';
import { speedUpBonePoses } from './plain-bone-poses.js';

export { AnimationState } from 'spine-core-4.3/dist/AnimationState.js';
export { AnimationStateData } from 'spine-core-4.3/dist/AnimationStateData.js';
export { AtlasAttachmentLoader } from 'spine-core-4.3/dist/AtlasAttachmentLoader.js';
export { Skeleton } from 'spine-core-4.3/dist/Skeleton.js';
export { SkeletonData } from 'spine-core-4.3/dist/SkeletonData.js';
export { Skin } from 'spine-core-4.3/dist/Skin.js';
export { BoundingBoxAttachment } from 'spine-core-4.3/dist/attachments/BoundingBoxAttachment.js';
export { ClippingAttachment } from 'spine-core-4.3/dist/attachments/ClippingAttachment.js';
export { MeshAttachment } from 'spine-core-4.3/dist/attachments/MeshAttachment.js';
export { PointAttachment } from 'spine-core-4.3/dist/attachments/PointAttachment.js';
export { RegionAttachment } from 'spine-core-4.3/dist/attachments/RegionAttachment.js';

speedUpBonePoses(BonePose);
export const bind = defineCore(posedDialect);
