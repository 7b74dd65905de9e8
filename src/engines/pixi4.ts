import type { MutablePoint, Point } from '../ports/index.js';
import { createLegacyEngine, expectPixi, type LegacyEngine, type LegacyEngineOptions } from './legacy.js';
import type { LegacyNamespace } from '../renderers/legacy/namespace.js';
import { runtimesOfPixi4And5, type Pixi4And5Runtimes } from './legacy-runtimes.js';

export interface Pixi4EngineOptions extends LegacyEngineOptions, Pixi4And5Runtimes {}

type PointClasses = Record<'Point' | 'ObservablePoint', { prototype: { copyFrom?: unknown } }>;

/** Pixi 4 calls this method `copy`. Code written for later majors, such as a particle emitter, needs it. */
function copyFrom(this: MutablePoint, { x, y }: Point): MutablePoint {
  this.set(x, y);
  return this;
}

/** An engine on a game's Pixi 4. Throws for another major, or without a Spine runtime. */
export function createPixi4Engine<Pixi extends LegacyNamespace>(
  namespace: Pixi,
  options: Pixi4EngineOptions = {},
): LegacyEngine<Pixi> {
  const PIXI = expectPixi(namespace, 4);
  const runtimes = runtimesOfPixi4And5(PIXI, 4, options);
  const { Point, ObservablePoint } = PIXI as unknown as PointClasses;
  for (const { prototype } of [Point, ObservablePoint]) prototype.copyFrom ??= copyFrom;
  return createLegacyEngine(PIXI, 4, runtimes, options);
}
