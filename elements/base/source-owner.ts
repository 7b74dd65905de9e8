import type { Lease } from '../../src/loading/lease.js';
import type { ExportListener, LoadOptions } from '../../src/loading/options.js';
import type { Actor } from '../../src/stage/actor.js';
import type { BaseElement } from './base-element.js';
import type { Info } from './events.js';

/** The options for an element's `load`, to pass on to a loader as they are. */
export interface LoadRequest extends LoadOptions {
  signal: AbortSignal;
  onExport: ExportListener;
}

/** The values that a load depends on, with the URL first. */
export type SourceKey = readonly unknown[];

/** An element that loads something for its actor. */
export interface SourceOwner<Loaded = unknown>
  extends BaseElement, Pick<LoadOptions, 'crossOrigin' | 'resolveUrl'> {
  readonly actor: Actor;
  readonly info: Info;
  /** `undefined` while the element has no source. A change starts a new load. */
  readonly sourceKey: SourceKey | undefined;
  /** Whether the element loads Spine exports. */
  readonly loadsSpine?: boolean;
  load?(request: LoadRequest): Promise<Lease<Loaded>>;
  /** Whether what `load` gave will do for any element of this class with the same `sourceKey`. */
  canShare?(loaded: Loaded): boolean;
  /** Gives the actor what `load` gave, or takes it away. With the same `src` as before, playback continues. */
  show?(loaded: Loaded | undefined, isSameSrc: boolean): void;
  /** The actor has made its content. */
  built?(): void;
}
