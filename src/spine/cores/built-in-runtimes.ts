import { lazy, type Lazy } from '../../shared/lazy.js';
import type { BuiltInRuntime, CoreModule, CorePart } from './bind-built-in.js';

const licenceCode = lazy('the licence of the Spine runtimes', () => import('./licence.js'));

interface CoreImports extends Partial<Record<CorePart, Lazy<object>>> {
  name: string;
  /** Imports its package's modules one by one, since the package's index would bring both readers. */
  core: Lazy<CoreModule>;
}

const ESOTERIC = '@esotericsoftware/spine-core';

const CORES: Record<string, CoreImports> = {
  // Has only a JSON reader, which comes with the core.
  '3.7': { name: '@pixi-spine/runtime-3.7', core: lazy('Spine 3.7', () => import('./spine-3.7.js')) },
  '3.8': {
    name: '@pixi-spine/runtime-3.8',
    core: lazy('Spine 3.8', () => import('./spine-3.8.js')),
    json: lazy('JSON of Spine 3.8', () => import('@pixi-spine/runtime-3.8/lib/core/SkeletonJson.mjs')),
    skel: lazy('.skel of Spine 3.8', () => import('@pixi-spine/runtime-3.8/lib/core/SkeletonBinary.mjs')),
    solvers: lazy(
      'solvers of Spine 3.8',
      () => import('@pixi-spine/runtime-3.8/lib/core/PathConstraint.mjs'),
    ),
  },
  '4.0': {
    name: ESOTERIC,
    core: lazy('Spine 4.0', () => import('./spine-4.0.js')),
    json: lazy('JSON of Spine 4.0', () => import('spine-core-4.0/dist/SkeletonJson.js')),
    skel: lazy('.skel of Spine 4.0', () => import('spine-core-4.0/dist/SkeletonBinary.js')),
  },
  '4.1': {
    name: ESOTERIC,
    core: lazy('Spine 4.1', () => import('./spine-4.1.js')),
    json: lazy('JSON of Spine 4.1', () => import('spine-core-4.1/dist/SkeletonJson.js')),
    skel: lazy('.skel of Spine 4.1', () => import('spine-core-4.1/dist/SkeletonBinary.js')),
  },
  '4.2': {
    name: ESOTERIC,
    core: lazy('Spine 4.2', () => import('./spine-4.2.js')),
    json: lazy('JSON of Spine 4.2', () => import('spine-core-4.2/dist/SkeletonJson.js')),
    skel: lazy('.skel of Spine 4.2', () => import('spine-core-4.2/dist/SkeletonBinary.js')),
    solvers: lazy('solvers of Spine 4.2', () => import('./solvers-4.2.js')),
  },
  '4.3': {
    name: ESOTERIC,
    core: lazy('Spine 4.3', () => import('./spine-4.3.js')),
    json: lazy('JSON of Spine 4.3', () => import('spine-core-4.3/dist/SkeletonJson.js')),
    skel: lazy('.skel of Spine 4.3', () => import('spine-core-4.3/dist/SkeletonBinary.js')),
    solvers: lazy('solvers of Spine 4.3', () => import('./solvers-4.3.js')),
  },
};

async function loadCore(
  imports: CoreImports,
  parts: readonly CorePart[] = ['json', 'skel', 'solvers'],
): Promise<CoreModule> {
  const modules = await Promise.all([imports.core.load(), ...parts.map((part) => imports[part]?.load())]);
  return Object.assign({}, ...modules) as CoreModule;
}

/** A lazy runtime for every Spine version, which any engine takes as its `runtimes`. */
export function builtInRuntimes(): BuiltInRuntime[] {
  return Object.entries(CORES).map(([minor, imports]) => ({
    kind: 'built-in',
    minor,
    name: imports.name,
    load: (parts) => loadCore(imports, parts),
    licence: async () => (await licenceCode.load()).licence,
  }));
}
