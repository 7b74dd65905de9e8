// What the runtimes' chunks and that of baking share. Coming through one module keeps it in one chunk.
import { extensions } from 'pixi.js';
import type { Warn } from '../../shared/warn.js';
import { bindToPixi8 } from '../../spine/game-runtimes/esoteric/pixi8.js';
import { esotericRuntime, type EsotericModule } from '../../spine/game-runtimes/esoteric/runtime.js';
import './polygon-mask.js';

export { useBaking } from '../../spine/game-runtimes/esoteric/pixi8-drawing.js';

export const binderOf = (module: EsotericModule) => (warn: Warn) =>
  bindToPixi8(esotericRuntime(module), { extensions }, warn);
