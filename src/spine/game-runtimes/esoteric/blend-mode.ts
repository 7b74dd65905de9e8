import type { BLEND_MODES } from 'pixi.js';
import type * as spine from '../../spine-ts.js';

/** In the order of spine-ts's `BlendMode`. */
const NAMES: readonly BLEND_MODES[] = ['normal', 'add', 'multiply', 'screen'];

/** A slot's blend mode, by Pixi 8's name for it. */
export function blendModeOf(slot: spine.Slot): BLEND_MODES {
  return NAMES[slot.data.blendMode] ?? 'normal';
}
