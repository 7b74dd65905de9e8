export { DrawableElement } from './base/drawable-element.js';
export type * from './base/events.js';
export type { Status } from './base/stage-element.js';
export { SpineAnimElement } from './spine-anim.js';
export { SpineBoneElement } from './spine-bone.js';
export { SpineCameraElement } from './spine-camera.js';
export { SpineGroupElement } from './spine-group.js';
export { SpineHtmlElement } from './spine-html.js';
export { SpineStageElement } from './spine-stage.js';
