// What a lone skeleton or sprite does without. Any other drawable element loads it before its first frame.
export { overlap } from '../../src/stage/overlap.js';
export { Retargeting } from './retargeting.js';
export { tween } from './tween.js';
export { clientRect } from './art-rects.js';
