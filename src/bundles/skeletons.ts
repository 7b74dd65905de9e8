// All that any skeleton needs apart from its core, as one chunk, which a page of sprites goes without.
import type { ExportToRead, Painter, SpinePort } from '../ports/index.js';
import { loadChunk } from '../shared/errors.js';
import type { CompositeOptions } from '../spine/composite.js';
import { builtInRuntimes } from '../spine/cores/built-in-runtimes.js';
import { createExactPort } from '../spine/cores/exact-port.js';
import { lazyPort } from '../spine/lazy-port.js';

export { loadExport } from '../loading/load-export.js';
// Every skeleton needs these too, which would otherwise be chunks of their own.
export { SkeletonSession } from '../playback/skeleton-session.js';
export { defineCore } from '../spine/cores/adapter.js';
export { speedUpBones } from '../spine/cores/plain-bones.js';
export { flatDialect } from '../spine/dialects/flat.js';

export function createSpinePort(painter: () => Promise<Painter>, options: CompositeOptions): SpinePort {
  const router = lazyPort(async () => {
    const { createRoutedPort } = await loadChunk('choosing a Spine runtime', import('./routed-spine.js'));
    return createRoutedPort(painter, options);
  });
  return options.pin ? router : createExactPort(painter, router);
}

/** Starts to download the core and the reader of an export, before there is an engine to bind them to. */
export async function preloadCore({ minor, binary }: ExportToRead): Promise<void> {
  await builtInRuntimes()
    .find((runtime) => runtime.minor === minor)
    ?.load(binary);
}
