import { spine } from 'spine-p5-37';
import type { Warn } from '../../shared/warn.js';
import { bindPixiSpine } from '../../spine/game-runtimes/pixi-spine/bind.js';
import { pixiSpineLegacy } from '../../spine/game-runtimes/pixi-spine/runtime.js';
import { PIXI } from './pixi.js';

export const bind = (warn: Warn) => bindPixiSpine(pixiSpineLegacy(spine), PIXI, warn);
