import { speculative } from '../loading/lease.js';
import type { Painter } from '../ports/index.js';
import { lazy } from '../shared/lazy.js';

const baking = lazy('baking', () => import('./baking.js'));

export async function installBaking(painter: Painter): Promise<void> {
  (await baking.load()).installBaking(painter);
}

/** Lets a crowd download the baking code. Without that code a crowd plays as lone skeletons do, and looks the same. */
export function withBaking(painter: Painter): Painter {
  painter.loadBaking = () => void (painter.instancing ?? speculative(installBaking(painter)));
  return painter;
}
