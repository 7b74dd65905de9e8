import * as spine from '@esotericsoftware/spine-pixi-v7';
import { bindToPixi7 } from '../../spine/game-runtimes/esoteric/pixi7.js';
import { esotericRuntime } from '../../spine/game-runtimes/esoteric/runtime.js';

export const bind = () => bindToPixi7(esotericRuntime(spine));
