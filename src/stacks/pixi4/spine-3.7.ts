import { spine } from 'spine-p4-37';
import { bindPixiSpine } from '../../runtimes/pixi-spine/bind.js';
import { pixiSpineLegacy } from '../../runtimes/pixi-spine/runtime.js';
import { PIXI } from './pixi.js';

export const bind = () => bindPixiSpine(pixiSpineLegacy(spine), PIXI);
