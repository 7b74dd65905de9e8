import type { Lease } from '../../src/loading/lease.js';
import type { LoadOptions } from '../../src/loading/options.js';
import type { Actor } from '../../src/stage/actor.js';
import type { BaseElement } from './base-element.js';
import type { Info } from './events.js';

/** The options for an element's `load`, to pass on to a loader as they are. */
export interface LoadRequest extends LoadOptions {
  signal: AbortSignal;
  /** Tells the stage of a Spine export as early as can be, so that its core downloads beside it. */
  onVersion: (version: string | undefined, binary: boolean) => void;
}

/** An element that loads something for its actor. */
export interface SourceOwner<Loaded = unknown>
  extends BaseElement, Pick<LoadOptions, 'crossOrigin' | 'resolveUrl'> {
  readonly actor: Actor;
  readonly info: Info;
  /** The values that its load depends on, or nothing while it has no source. A change loads anew. */
  readonly sourceKey: readonly unknown[] | undefined;
  /** Whether what it loads are Spine exports. */
  readonly loadsSpine?: boolean;
  load?(request: LoadRequest): Promise<Lease<Loaded>>;
  /** Gives the actor what `load` gave, or takes it away. With the same `src` as before, it goes on. */
  show?(loaded: Loaded | undefined, isSameSrc: boolean): void;
  /** The actor has made its content. */
  built?(): void;
}
