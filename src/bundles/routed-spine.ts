// The routing that games use. The elements need it only for a `pin`, or to explain a version that has no core.
import type { Painter, SpinePort } from '../ports/index.js';
import { createCompositeSpinePort, type CompositeOptions } from '../spine/composite.js';
import { bindBuiltIn } from '../spine/cores/bind-built-in.js';
import { builtInRuntimes } from '../spine/cores/built-in-runtimes.js';

export function createRoutedPort(painter: () => Promise<Painter>, options: CompositeOptions): SpinePort {
  return createCompositeSpinePort(
    builtInRuntimes().map((runtime) => bindBuiltIn(runtime, painter)),
    options,
  );
}
