import type { Painter, SpinePort } from '../ports/index.js';
import { lazy } from '../shared/lazy.js';
import type { CompositeOptions } from '../spine/composite.js';
import { lazyPort } from '../spine/lazy-port.js';

export const skeletons = lazy('skeletons', () => import('./skeletons.js'));

/** The elements' port over the built-in runtimes. */
export function lazySpinePort(painter: () => Promise<Painter>, options: CompositeOptions): SpinePort {
  return lazyPort(async () => (await skeletons.load()).createSpinePort(painter, options));
}
