import type { Painter, SpinePort } from '../ports/index.js';
import { loadChunk } from '../shared/errors.js';
import type { CompositeOptions } from '../spine/composite.js';
import { lazyPort } from '../spine/lazy-port.js';

/** Set once `loadSkeletons` has resolved. */
export let skeletons: typeof import('./skeletons.js') | undefined;

export async function loadSkeletons(): Promise<NonNullable<typeof skeletons>> {
  return (skeletons ??= await loadChunk('skeletons', import('./skeletons.js')));
}

/** The elements' port over the built-in runtimes. */
export function lazySpinePort(painter: () => Promise<Painter>, options: CompositeOptions): SpinePort {
  return lazyPort(async () => (await loadSkeletons()).createSpinePort(painter, options));
}
