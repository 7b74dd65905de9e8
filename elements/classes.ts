// Nearly every page needs these, and as chunks of their own they would weigh more.
import './define.js';
import '../src/bundles/failed-imports.js';
import '../src/loading/load-image.js';
import '../src/loading/load-group.js';

export { DrawableElement } from './base/drawable-element.js';
export type * from './base/events.js';
export type { TweenOptions, TweenValues } from './base/tween.js';
export type { SnapshotOptions } from './host/snapshot.js';
export { SpineAnimElement } from './spine-anim.js';
export { SpineAssetElement } from './spine-asset.js';
export { SpineBoneElement } from './spine-bone.js';
export { SpineCameraElement } from './spine-camera.js';
export { SpineGroupElement } from './spine-group.js';
export { SpineHtmlElement } from './spine-html.js';
export { SpineInstanceElement } from './spine-instance.js';
export { SpineLayoutElement, type SetTextOptions } from './spine-layout.js';
export { SpineParticlesElement } from './spine-particles.js';
export { SpineSlotElement } from './spine-slot.js';
export { SpineStageElement } from './spine-stage.js';
export { SpineTextElement } from './spine-text.js';
export { SpineTrackElement } from './spine-track.js';
export { SpriteAnimElement } from './sprite-anim.js';
