import { loadChunk } from '../../shared/errors.js';
import type { BuiltInRuntime } from './bind-built-in.js';

const ESOTERIC = '@esotericsoftware/spine-core';

// Spelled out, so that a second bundler finds each.
const CORES: [minor: string, name: string, load: BuiltInRuntime['load']][] = [
  ['3.7', '@pixi-spine/runtime-3.7', () => import('./spine-3.7.js')],
  ['3.8', '@pixi-spine/runtime-3.8', () => import('./spine-3.8.js')],
  ['4.0', ESOTERIC, () => import('./spine-4.0.js')],
  ['4.1', ESOTERIC, () => import('./spine-4.1.js')],
  ['4.2', ESOTERIC, () => import('./spine-4.2.js')],
  ['4.3', ESOTERIC, () => import('./spine-4.3.js')],
];

/** A lazy runtime for every Spine version, which any engine takes as its `runtimes`. */
export function builtInRuntimes(): BuiltInRuntime[] {
  return CORES.map(([minor, name, load]) => ({
    kind: 'built-in',
    minor,
    name,
    load: () => loadChunk(`Spine ${minor}`, load()),
    licence: async () => (await import('./licence.js')).licence,
  }));
}
