import type { DisplayNode, SkeletonData, SpinePort, SpineRuntimeInfo } from '../ports/index.js';
import { SpineStageError, clauseOf, isSpineStageError } from '../shared/errors.js';
import { JSON_ONLY_MINORS } from '../versions/skeleton-version.js';

/** The part of the spine port that one runtime serves. It does not check an export's version. */
export interface RuntimePort<Node extends DisplayNode = DisplayNode> extends Pick<
  SpinePort<Node>,
  'readSkeleton' | 'describe' | 'createRig'
> {
  /** Whether the object is an instance of one of this runtime's own classes. */
  owns(object: unknown): boolean;
  /** Whether an export's JSON or bytes have a path or a physics constraint. */
  needsSolvers?(skeleton: object): boolean;
  /** Warns of what this runtime will get wrong in a skeleton, whoever read it. */
  review?(data: SkeletonData, file: string): void;
}

/** A Spine runtime that is bound to a renderer. A lazy adapter has no port until it has loaded. */
export interface RuntimeAdapter<Node extends DisplayNode = DisplayNode> {
  readonly info: SpineRuntimeInfo;
  readonly readsBinary: boolean;
  port?: RuntimePort<Node>;
  /** Never rejects: an error is kept in `failure`, and the next call retries. */
  load?(): Promise<void>;
  failure?: unknown;
}

export function lazyRuntime<Node extends DisplayNode = DisplayNode>(
  info: SpineRuntimeInfo,
  load: () => Promise<RuntimeAdapter<Node>> | RuntimeAdapter<Node>,
): RuntimeAdapter<Node> {
  let loading: Promise<void> | undefined;
  const adapter: RuntimeAdapter<Node> = {
    info,
    readsBinary: !JSON_ONLY_MINORS.includes(info.minor),
    load: () =>
      (loading ??= takePort().catch((error: unknown) => {
        adapter.failure = error;
        loading = undefined;
      })),
  };
  async function takePort(): Promise<void> {
    const loaded = await load();
    if (loaded.info.minor !== info.minor) throw new Error(`what loaded is for ${loaded.info.minor}`);
    adapter.port = loaded.port;
  }
  return adapter;
}

/** An adapter's port. Throws, naming the file that needs it, if the runtime has not loaded. */
export function loadedPort<Node extends DisplayNode>(
  { info, port, failure: cause }: RuntimeAdapter<Node>,
  file: string,
): RuntimePort<Node> {
  if (port) return port;
  const needs = `${file} needs the Spine ${info.minor} runtime`;
  if (!cause) throw new Error(`${needs}, which is lazy. Await engine.spine.prepare(minors) first.`);
  const why = isSpineStageError(cause) ? `. ${cause.message}` : `, which did not load: ${clauseOf(cause)}.`;
  throw new SpineStageError('network', needs + why, { cause });
}

/** Tells an adapter from a runtime that is still to be bound. */
export function isAdapter(value: object): value is RuntimeAdapter {
  return 'info' in value && 'readsBinary' in value;
}
