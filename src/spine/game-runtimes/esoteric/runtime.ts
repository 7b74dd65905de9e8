import { minorOf } from '../../../versions/skeleton-version.js';
import type { DisplayNode, SpineRuntimeInfo } from '../../../ports/index.js';

/** A spine-pixi-v7 or spine-pixi-v8 module, as far as its types matter to a caller. */
export interface EsotericModule<Spine extends object = object> {
  readonly Spine: abstract new (...args: never[]) => Spine;
  readonly Skeleton: { readonly prototype: object };
}

/** One of Esoteric Software's own runtimes, not yet bound to a Pixi. */
export interface EsotericRuntime<Node extends DisplayNode = DisplayNode> extends SpineRuntimeInfo {
  readonly kind: 'esoteric';
  /** The Pixi major that it draws with. */
  readonly pixi: 7 | 8;
  readonly module: EsotericModule<Node>;
}

/** Pixi 7's types let a container have children that are no containers, which the port's do not. */
type ViewOf<Spine> = Spine extends DisplayNode ? Spine : DisplayNode;

/** What binding needs of Pixi 8. */
export interface Pixi8Classes {
  readonly extensions: { add(...extensions: never[]): unknown };
}

export function isEsotericModule(value: unknown): value is EsotericModule {
  const { Spine, Skeleton, SpineTexture } = (value ?? {}) as Record<string, unknown>;
  return [Spine, Skeleton, SpineTexture].every((member) => typeof member === 'function');
}

/** The modules name no version, but each minor has something that the one before lacks. */
export function minorOfModule(module: EsotericModule): string {
  if ('setupPose' in module.Skeleton.prototype) return '4.3';
  return 'physicsTranslate' in module.Skeleton.prototype ? '4.2' : '4.1';
}

/** Wraps a spine-pixi-v7 or spine-pixi-v8 module. `version` is its package's, for messages. */
export function esotericRuntime<Spine extends object>(
  module: EsotericModule<Spine>,
  version?: string,
): EsotericRuntime<ViewOf<Spine>> {
  if (!isEsotericModule(module)) {
    throw new Error(
      "esotericRuntime takes a whole spine-pixi-v7 or spine-pixi-v8 module: `import * as spine from '…'`.",
    );
  }
  const minor = minorOfModule(module);
  if (version !== undefined && minorOf(version) !== minor) {
    throw new Error(`esotericRuntime was told of version ${version}, and given a Spine ${minor} module.`);
  }
  const pixi = 'SpinePipe' in module ? 8 : 7;
  const name = `@esotericsoftware/spine-pixi-v${pixi}`;
  return {
    kind: 'esoteric',
    minor,
    name,
    packageVersion: version,
    pixi,
    module: module as EsotericModule<ViewOf<Spine>>,
  };
}
