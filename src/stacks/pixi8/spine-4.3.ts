import * as spine from '@esotericsoftware/spine-pixi-v8';
import { extensions } from 'pixi.js';
import type { Warn } from '../../engines/shared/warn.js';
import { bindToPixi8 } from '../../runtimes/esoteric/pixi8.js';
import { esotericRuntime } from '../../runtimes/esoteric/runtime.js';

export const bind = (warn: Warn) => bindToPixi8(esotericRuntime(spine), { extensions }, warn);
