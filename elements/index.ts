import * as classes from './classes.js';
import { define } from './define.js';

export * from './classes.js';

define({
  'spine-stage': classes.SpineStageElement,
  'spine-group': classes.SpineGroupElement,
  'spine-anim': classes.SpineAnimElement,
  'spine-layout': classes.SpineLayoutElement,
  'spine-instance': classes.SpineInstanceElement,
  'spine-track': classes.SpineTrackElement,
  'spine-bone': classes.SpineBoneElement,
  'spine-slot': classes.SpineSlotElement,
  'spine-camera': classes.SpineCameraElement,
  'spine-html': classes.SpineHtmlElement,
  'spine-text': classes.SpineTextElement,
  'spine-particles': classes.SpineParticlesElement,
  'spine-asset': classes.SpineAssetElement,
  'sprite-anim': classes.SpriteAnimElement,
});
