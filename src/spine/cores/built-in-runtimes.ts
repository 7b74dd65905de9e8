import { loadChunk } from '../../shared/errors.js';
import type { BuiltInRuntime, CoreModule } from './bind-built-in.js';

interface CoreImports {
  name: string;
  /** Imports its package's modules one by one, since the package's index would bring both readers. */
  core: () => Promise<CoreModule>;
  json?: () => Promise<object>;
  skel?: () => Promise<object>;
}

const ESOTERIC = '@esotericsoftware/spine-core';

const CORES: Record<string, CoreImports> = {
  // Has only a JSON reader, which comes with the core.
  '3.7': { name: '@pixi-spine/runtime-3.7', core: () => import('./spine-3.7.js') },
  '3.8': {
    name: '@pixi-spine/runtime-3.8',
    core: () => import('./spine-3.8.js'),
    json: () => import('@pixi-spine/runtime-3.8/lib/core/SkeletonJson.mjs'),
    skel: () => import('@pixi-spine/runtime-3.8/lib/core/SkeletonBinary.mjs'),
  },
  '4.0': {
    name: ESOTERIC,
    core: () => import('./spine-4.0.js'),
    json: () => import('spine-core-4.0/dist/SkeletonJson.js'),
    skel: () => import('spine-core-4.0/dist/SkeletonBinary.js'),
  },
  '4.1': {
    name: ESOTERIC,
    core: () => import('./spine-4.1.js'),
    json: () => import('spine-core-4.1/dist/SkeletonJson.js'),
    skel: () => import('spine-core-4.1/dist/SkeletonBinary.js'),
  },
  '4.2': {
    name: ESOTERIC,
    core: () => import('./spine-4.2.js'),
    json: () => import('spine-core-4.2/dist/SkeletonJson.js'),
    skel: () => import('spine-core-4.2/dist/SkeletonBinary.js'),
  },
  '4.3': {
    name: ESOTERIC,
    core: () => import('./spine-4.3.js'),
    json: () => import('spine-core-4.3/dist/SkeletonJson.js'),
    skel: () => import('spine-core-4.3/dist/SkeletonBinary.js'),
  },
};

async function loadCore({ core, json, skel }: CoreImports, binary?: boolean): Promise<CoreModule> {
  const modules = await Promise.all([core(), binary !== true && json?.(), binary !== false && skel?.()]);
  return Object.assign({}, ...modules);
}

/** A lazy runtime for every Spine version, which any engine takes as its `runtimes`. */
export function builtInRuntimes(): BuiltInRuntime[] {
  return Object.entries(CORES).map(([minor, imports]) => ({
    kind: 'built-in',
    minor,
    name: imports.name,
    load: (binary) => loadChunk(`Spine ${minor}`, loadCore(imports, binary)),
    licence: async () => (await import('./licence.js')).licence,
  }));
}
