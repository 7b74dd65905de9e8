import type { Problem } from '../shared/errors.js';
import type { Signal } from '../shared/signal.js';
import type { AtlasPage } from './atlas.js';
import type { DisplayPort, Texture } from './display.js';
import type { DisplayNode } from './node.js';
import type { Rig } from './rig.js';
import type { SkeletonData, SkeletonInfo } from './skeleton.js';

/** An export, ready to read. */
export interface SkeletonSource {
  /** How messages name it. */
  name: string;
  /** Parsed JSON, or the bytes of a `.skel`. */
  skeleton: object | ArrayBuffer | Uint8Array;
  /** Empty for an export with no images. */
  atlasText: string;
  /** The atlas, if it has been parsed. `atlasText` is then not read. */
  pages?: readonly AtlasPage[];
  /** By atlas page name. A page may be smaller or larger than the atlas says. */
  textures: Readonly<Record<string, Texture>>;
  /** Fires when a deferred page has loaded and is in `textures`. @internal */
  texturesChanged?: Signal;
  /** The display that `textures` are for. @internal */
  display?: DisplayPort;
  /** The problems that the loader found. */
  warnings?: readonly Problem[];
  /** The error to throw if the skeleton needs an image, as the loader found no atlas. @internal */
  missingAtlas?: Error;
}

export interface SpineRuntimeInfo {
  /** The Spine `major.minor` that it reads. */
  readonly minor: string;
  /** The npm package. */
  readonly name: string;
  readonly packageVersion?: string;
}

/** An export that is about to be read. Without `binary`, it may be of either format. */
export interface ExportToRead {
  readonly minor: string | undefined;
  readonly binary?: boolean;
  /** Its parsed JSON or bytes, for an engine that picks a runtime by what the export holds. */
  readonly skeleton?: object;
}

export interface SpinePort<Node extends DisplayNode = DisplayNode> {
  readonly runtimes: readonly SpineRuntimeInfo[];
  /** Whether a page's texture may come after its skeleton is read. A game's own runtime binds them as it reads. */
  readonly takesLatePages?: boolean;
  /** The runtime that read some skeleton data, or built a spine. */
  runtimeOf(spineOrData: object): SpineRuntimeInfo | undefined;
  /**
   * Loads the lazy runtimes that read these exports, or export minors. Returns nothing when none is left to load.
   * Never rejects: a runtime that failed fails the reads that need it, and is tried again next time.
   */
  prepare(exports: Iterable<ExportToRead | string | undefined>): Promise<void> | undefined;

  /** One source object is parsed once per runtime, however many engines read it. */
  readSkeleton(source: SkeletonSource): SkeletonData;
  /** Reads what the game's own loader put in the asset cache. */
  readSkeletonFromAssets(aliases: { skeleton: string; atlas?: string }): SkeletonData;

  describe(data: SkeletonData): SkeletonInfo;
  /**
   * A new instance in its setup pose, with no skin but the default. Where one of our own cores made `previous` from the
   * same export for another engine, gives that rig instead, as it was, with a `view` for this engine.
   */
  createRig(data: SkeletonData, previous?: Rig): Rig<Node>;
}
