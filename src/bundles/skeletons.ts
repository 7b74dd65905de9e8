// All that any skeleton needs apart from its core, as one chunk, which a page of sprites goes without.
import type { Painter, RuntimePin, SpinePort } from '../ports/index.js';
import { createCompositeSpinePort, type CompositeOptions } from '../spine/composite.js';
import { bindBuiltIn } from '../spine/cores/bind-built-in.js';
import { builtInRuntimes } from '../spine/cores/built-in-runtimes.js';
import { pickRuntime } from '../versions/pick-runtime.js';
import type { ExportVersion } from '../versions/skeleton-version.js';

export { loadExport } from '../loading/load-export.js';
// Every skeleton needs these too, which would otherwise be chunks of their own.
export { SkeletonSession } from '../playback/skeleton-session.js';
export { defineCore } from '../spine/cores/adapter.js';
export { speedUpBones } from '../spine/cores/plain-bones.js';
export { flatDialect } from '../spine/dialects/flat.js';

export function createSpinePort(painter: () => Promise<Painter>, options: CompositeOptions): SpinePort {
  return createCompositeSpinePort(
    builtInRuntimes().map((runtime) => bindBuiltIn(runtime, painter)),
    options,
  );
}

/** Starts on the core that reads an export, which needs no engine yet. */
export async function preloadCore(
  { version, binary }: ExportVersion,
  pin: RuntimePin | undefined,
): Promise<void> {
  await pickRuntime(version, builtInRuntimes(), { pin, binary })?.runtime.load();
}
