import * as base from '@pixi-spine/base';
import * as runtime from '@pixi-spine/runtime-4.1';
import type { Warn } from '../../shared/warn.js';
import { bindPixiSpine } from '../../spine/game-runtimes/pixi-spine/bind.js';
import { modularRuntime } from '../../spine/game-runtimes/pixi-spine/runtime.js';
import { PIXI } from './pixi.js';

export const bind = (warn: Warn) => bindPixiSpine(modularRuntime(base, runtime), PIXI, warn);
