// What a lone skeleton or sprite does without. Any other drawable element loads it before its first frame.
import { showEffects } from '../../src/stage/effects.js';
import type { StageHost } from '../host/stage-host.js';
import { Retargeting } from './retargeting.js';

export { overlap } from '../../src/stage/overlap.js';
export { CameraControl } from './camera-control.js';
export { tween } from './tween.js';
export { clientRect } from './art-rects.js';

/** Lets a stage pass the pointer to the elements in it, and mask and filter those. */
export function equip(host: StageHost): void {
  if (host.pointers.retargeting) return;
  host.pointers.retargeting = new Retargeting(host);
  host.stage.showEffects = showEffects;
  for (const actor of host.stage.actors()) actor.restyle();
}
