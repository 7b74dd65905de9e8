import type { Painter } from '../ports/index.js';
import { InstanceBatch } from '../renderers/webgl/instance-batch.js';
import { useBaking } from '../spine/cores/painted-skeleton.js';
import { BakedPlayhead } from '../spine/geometry/baking/baked-playhead.js';

export function installBaking(painter: Painter): void {
  useBaking(BakedPlayhead);
  painter.instancing = InstanceBatch;
}
