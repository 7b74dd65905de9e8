import { Bone } from 'spine-core-4.0/dist/Bone.js';
import { flatDialect } from '../dialects/flat.js';
import { defineCore } from './adapter.js';
import { speedUpBones } from './plain-bones.js';

export { AnimationState } from 'spine-core-4.0/dist/AnimationState.js';
export { AnimationStateData } from 'spine-core-4.0/dist/AnimationStateData.js';
export { AtlasAttachmentLoader } from 'spine-core-4.0/dist/AtlasAttachmentLoader.js';
export { Skeleton } from 'spine-core-4.0/dist/Skeleton.js';
export { SkeletonData } from 'spine-core-4.0/dist/SkeletonData.js';
export { Skin } from 'spine-core-4.0/dist/Skin.js';
export { BoundingBoxAttachment } from 'spine-core-4.0/dist/attachments/BoundingBoxAttachment.js';
export { ClippingAttachment } from 'spine-core-4.0/dist/attachments/ClippingAttachment.js';
export { MeshAttachment } from 'spine-core-4.0/dist/attachments/MeshAttachment.js';
export { PointAttachment } from 'spine-core-4.0/dist/attachments/PointAttachment.js';
export { RegionAttachment } from 'spine-core-4.0/dist/attachments/RegionAttachment.js';

speedUpBones(Bone);
export const bind = defineCore(flatDialect);
