import { spine } from 'spine-p5-37';
import type { Warn } from '../../engines/shared/warn.js';
import { bindPixiSpine } from '../../runtimes/pixi-spine/bind.js';
import { pixiSpineLegacy } from '../../runtimes/pixi-spine/runtime.js';
import { PIXI } from './pixi.js';

export const bind = (warn: Warn) => bindPixiSpine(pixiSpineLegacy(spine), PIXI, warn);
