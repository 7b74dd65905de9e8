// All that any skeleton needs apart from its core, as one chunk, which a page of sprites goes without.
import { speculative } from '../loading/lease.js';
import { jsonChecks } from '../loading/skeleton-file.js';
import type { ExportToRead, Painter, SpinePort } from '../ports/index.js';
import type { CompositeOptions } from '../spine/composite.js';
import { builtInRuntimes } from '../spine/cores/built-in-runtimes.js';
import { createExactPort } from '../spine/cores/exact-port.js';
import { lazyPort } from '../spine/lazy-port.js';
import { lazy } from '../shared/lazy.js';

const routedSpineCode = lazy('choosing a Spine runtime', () => import('./routed-spine.js'));

export { loadExport } from '../loading/load-export.js';

export function createSpinePort(painter: () => Promise<Painter>, options: CompositeOptions): SpinePort {
  const router = lazyPort(async () => {
    const { createRoutedPort } = await routedSpineCode.load();
    return createRoutedPort(painter, options);
  });
  return options.pin ? router : createExactPort(painter, router);
}

/** Starts to download the core and the reader of an export, before there is an engine to bind them to. */
export async function preloadCore({ minor, binary }: ExportToRead): Promise<void> {
  if (!binary) void speculative(jsonChecks.load());
  await builtInRuntimes()
    .find((runtime) => runtime.minor === minor)
    ?.load([binary ? 'skel' : 'json']);
}
