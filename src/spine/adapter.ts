import { JSON_ONLY_MINORS } from '../versions/pick-runtime.js';
import type { DisplayNode, SkeletonData, SpinePort, SpineRuntimeInfo } from '../ports/index.js';

/** The part of the spine port that one runtime serves. It reads whatever it is given, of any version. */
export type RuntimePort<View extends DisplayNode = DisplayNode> = Pick<
  SpinePort<View>,
  'readSkeleton' | 'describe' | 'claimOf' | 'createRig'
>;

/** A Spine runtime bound to a Pixi. */
export interface SpineRuntimeAdapter<View extends DisplayNode = DisplayNode> {
  readonly info: SpineRuntimeInfo;
  readonly readsBinary: boolean;
  readonly port: RuntimePort<View>;
  /** Whether the object is an instance of one of this runtime's own classes. */
  owns(object: unknown): boolean;
  /** Warns of what this runtime will get wrong in a skeleton, whoever read it. */
  review?(data: SkeletonData, file: string): void;
}

/** An adapter that an engine routes to by its `info`, and loads when an export needs it. */
export interface LazySpineRuntimeAdapter<View extends DisplayNode = DisplayNode> {
  readonly info: SpineRuntimeInfo;
  readonly readsBinary: boolean;
  load(): Promise<SpineRuntimeAdapter<View>>;
}

export type AnyRuntimeAdapter<View extends DisplayNode = DisplayNode> =
  SpineRuntimeAdapter<View> | LazySpineRuntimeAdapter<View>;

export function lazyRuntime<View extends DisplayNode = DisplayNode>(
  info: SpineRuntimeInfo,
  load: () => Promise<SpineRuntimeAdapter<View>> | SpineRuntimeAdapter<View>,
): LazySpineRuntimeAdapter<View> {
  return { info, readsBinary: !JSON_ONLY_MINORS.includes(info.minor), load: async () => load() };
}

/** Tells an adapter, lazy or not, from a runtime that is still to be bound. */
export function isAdapter(value: object): value is AnyRuntimeAdapter {
  return 'info' in value && 'readsBinary' in value;
}
