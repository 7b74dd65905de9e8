import * as classes from './classes.js';
import { define } from './define.js';

export * from './classes.js';

define(
  classes.SpineStageElement,
  classes.SpineGroupElement,
  classes.SpineAnimElement,
  classes.SpineLayoutElement,
  classes.SpineInstanceElement,
  classes.SpineTrackElement,
  classes.SpineBlendElement,
  classes.SpineStateElement,
  classes.SpineBoneElement,
  classes.SpineConstraintElement,
  classes.SpineSlotElement,
  classes.SpineCameraElement,
  classes.SpineHtmlElement,
  classes.SpineTextElement,
  classes.SpineParticlesElement,
  classes.SpineAssetElement,
  classes.SpriteAnimElement,
);
