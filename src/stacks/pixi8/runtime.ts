// What the runtimes' chunks and that of baking share. Coming through one module keeps it in one chunk.
import { extensions } from 'pixi.js';
import type { Warn } from '../../engines/shared/warn.js';
import { bindToPixi8 } from '../../runtimes/esoteric/pixi8.js';
import { esotericRuntime, type EsotericModule } from '../../runtimes/esoteric/runtime.js';
import './polygon-mask.js';

export { useBaking } from '../../runtimes/esoteric/pixi8-drawing.js';

export const binderOf = (module: EsotericModule) => (warn: Warn) =>
  bindToPixi8(esotericRuntime(module), { extensions }, warn);
