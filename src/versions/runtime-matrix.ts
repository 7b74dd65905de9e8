import type { PixiMajor } from '../ports/engine.js';
import type { SpineRuntimeInfo } from '../ports/spine.js';
import { pickRuntime } from './pick-runtime.js';

export const PIXI_MAJORS: readonly PixiMajor[] = [4, 5, 6, 7, 8];

/** The majors whose pixi-spine scripts all write `PIXI.spine`, so a game's page can load only one. */
export const ONE_RUNTIME_PER_PAGE: readonly PixiMajor[] = [4, 5];

/** The Pixi that `choosePixi` prefers for each export minor. */
export const DEFAULT_PIXI: Readonly<Record<string, PixiMajor>> = {
  '3.7': 4,
  '3.8': 4,
  '4.0': 7,
  '4.1': 7,
  '4.2': 8,
  '4.3': 8,
};

/** The runtimes that each Pixi has, by the minor they read, oldest first. */
export const RUNTIME_MATRIX: Readonly<Record<PixiMajor, Readonly<Record<string, SpineRuntimeInfo>>>> = {
  4: {
    '3.7': { minor: '3.7', name: 'pixi-spine', packageVersion: '1.5.23' },
    '3.8': { minor: '3.8', name: 'pixi-spine', packageVersion: '1.6.2' },
  },
  5: {
    '3.7': { minor: '3.7', name: 'pixi-spine', packageVersion: '2.0.5' },
    '3.8': { minor: '3.8', name: 'pixi-spine', packageVersion: '2.1.14' },
  },
  6: {
    '3.7': { minor: '3.7', name: '@pixi-spine/runtime-3.7', packageVersion: '3.1.2' },
    '3.8': { minor: '3.8', name: '@pixi-spine/runtime-3.8', packageVersion: '3.1.2' },
    '4.0': { minor: '4.0', name: '@pixi-spine/runtime-4.0', packageVersion: '3.0.16' },
    '4.1': { minor: '4.1', name: '@pixi-spine/runtime-4.1', packageVersion: '3.1.2' },
  },
  // No 4.0 here: @pixi-spine/runtime-4.0 4.0.6 turns chain path constraints wrongly.
  7: {
    '3.7': { minor: '3.7', name: '@pixi-spine/runtime-3.7', packageVersion: '4.0.6' },
    '3.8': { minor: '3.8', name: '@pixi-spine/runtime-3.8', packageVersion: '4.0.6' },
    '4.1': { minor: '4.1', name: '@pixi-spine/runtime-4.1', packageVersion: '4.0.6' },
    '4.2': { minor: '4.2', name: '@esotericsoftware/spine-pixi-v7' },
    '4.3': { minor: '4.3', name: '@esotericsoftware/spine-pixi-v7' },
  },
  8: {
    '4.2': { minor: '4.2', name: '@esotericsoftware/spine-pixi-v8' },
    '4.3': { minor: '4.3', name: '@esotericsoftware/spine-pixi-v8' },
  },
};

export function runtimesOf(pixi: PixiMajor): SpineRuntimeInfo[] {
  return Object.values(RUNTIME_MATRIX[pixi]);
}

/** The Pixi majors that read an export minor with no pin, oldest first. */
export function pixiMajorsFor(minor: string | undefined, { binary = false } = {}): PixiMajor[] {
  return PIXI_MAJORS.filter((pixi) => pickRuntime(minor, runtimesOf(pixi), { binary }));
}
