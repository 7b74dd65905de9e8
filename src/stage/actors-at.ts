import type { Point } from '../ports/index.js';
import type { Actor } from './actor.js';
import { poseForQuery } from './drawn-bounds.js';
import { hitTest } from './hit-test.js';
import type { Stage } from './stage.js';

/** Every actor drawn at a point on screen, topmost first. */
export function actorsAt({ layers: { scene } }: Stage, point: Point): Actor[] {
  const found = new Set<Actor>();
  poseForQuery(scene);
  for (let hit; (hit = hitTest(scene, point, { found }));) found.add(hit.actor);
  return [...found];
}
