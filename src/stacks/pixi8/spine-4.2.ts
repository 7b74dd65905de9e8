import * as spine from 'spine-p8-42';
import { extensions } from 'pixi.js';
import { bindToPixi8 } from '../../runtimes/esoteric/pixi8.js';
import { esotericRuntime } from '../../runtimes/esoteric/runtime.js';

export const bind = () => bindToPixi8(esotericRuntime(spine), { extensions });
