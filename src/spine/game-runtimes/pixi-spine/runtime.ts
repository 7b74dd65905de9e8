import type { SpineRuntimeInfo } from '../../../ports/index.js';

/** One minor of pixi-spine, not yet bound to a Pixi. */
export interface PixiSpineRuntime extends SpineRuntimeInfo {
  readonly kind: 'pixi-spine';
  /** pixi-spine 1.x and 2.x are one script. From 3.0 it is `@pixi-spine/base` and a package per minor. */
  readonly flavor: 'legacy' | 'modular';
  /** All of its classes, whichever package or namespace holds them. */
  readonly module: { readonly Spine: abstract new (...args: never[]) => object };
}

export interface PixiSpineOptions {
  /** For messages: the namespaces name no version. */
  packageVersion?: string;
}

function hasClasses(namespace: unknown, ...names: string[]): boolean {
  const members = (namespace ?? {}) as Record<string, unknown>;
  return names.every((name) => typeof members[name] === 'function');
}

export function isLegacyNamespace(value: unknown): value is { Spine: unknown; core: object } {
  return hasClasses(value, 'Spine') && hasClasses((value as { core?: unknown }).core, 'SkeletonJson');
}

export function isModularBase(value: unknown): value is object {
  return hasClasses(value, 'TextureAtlas', 'SpineBase');
}

export function isModularRuntime(value: unknown): value is object {
  return hasClasses(value, 'Spine', 'Skeleton', 'SkeletonJson') && !hasClasses(value, 'SpineTexture');
}

/** Each minor has a class that the one before lacks. */
export function minorOfClasses(classes: object): string {
  if ('SequenceTimeline' in classes) return '4.1';
  if ('RGBATimeline' in classes) return '4.0';
  return 'SkeletonBinary' in classes ? '3.8' : '3.7';
}

/** Wraps pixi-spine 1.x or 2.x, which is `PIXI.spine`. */
export function pixiSpineLegacy(
  namespace: object,
  { packageVersion }: PixiSpineOptions = {},
): PixiSpineRuntime {
  if (!isLegacyNamespace(namespace)) {
    throw new Error(
      'pixiSpineLegacy takes the PIXI.spine of pixi-spine 1.x or 2.x, which has `Spine` and `core`.',
    );
  }
  const module = { ...namespace.core, Spine: namespace.Spine } as PixiSpineRuntime['module'];
  const minor = minorOfClasses(module);
  return { kind: 'pixi-spine', flavor: 'legacy', minor, name: 'pixi-spine', packageVersion, module };
}

/** Wraps `@pixi-spine/base` and its `@pixi-spine/runtime-*` packages, which are keyed by minor. */
export function pixiSpineModular(
  base: object,
  runtimes: Readonly<Record<string, object | undefined>>,
  { packageVersion }: PixiSpineOptions = {},
): PixiSpineRuntime[] {
  if (!isModularBase(base)) throw new Error('pixiSpineModular takes the @pixi-spine/base module first.');
  return Object.entries(runtimes).flatMap(([minor, runtime]) => {
    if (!runtime) return [];
    if (isModularRuntime(runtime) && minorOfClasses(runtime) === minor) {
      return modularRuntime(base, runtime, packageVersion);
    }
    throw new Error(
      `pixiSpineModular was given something other than @pixi-spine/runtime-${minor} under "${minor}".`,
    );
  });
}

export function modularRuntime(base: object, runtime: object, packageVersion?: string): PixiSpineRuntime {
  const { TextureAtlasRegion } = base as { TextureAtlasRegion: unknown };
  const module = { ...runtime, TextureAtlasRegion } as unknown as PixiSpineRuntime['module'];
  const minor = minorOfClasses(runtime);
  return {
    kind: 'pixi-spine',
    flavor: 'modular',
    minor,
    name: `@pixi-spine/runtime-${minor}`,
    packageVersion,
    module,
  };
}
