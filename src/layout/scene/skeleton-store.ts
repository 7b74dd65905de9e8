import type { Engine, SkeletonData, SkeletonSource } from '../../ports/index.js';
import { isSpineStageError, messageOf } from '../../shared/errors.js';
import { isRecord } from '../../shared/is-record.js';
import { ManifestParser, type ManifestFile } from '../../loading/manifest-parser.js';
import type { Manifest } from '../../loading/manifest.js';
import { withPages } from '../../spine/with-pages.js';
import { oneSpineVersion } from '../../versions/one-spine-version.js';
import { isBinarySkeleton, isSkeletonJson, skeletonVersion } from '../../versions/skeleton-version.js';
import type { SpineRegistry } from '../spine-registry.js';

/** An entry of a layout's data array. An export with no images may leave out its atlas and textures. */
export type SpineInstanceData = Pick<SkeletonSource, 'name' | 'skeleton'> & Partial<SkeletonSource>;

/** A skeleton whose files are loaded. It is parsed only when a spine needs it. */
export interface UnreadSkeleton {
  readonly id: string;
  readonly file: string;
  readonly version: string | undefined;
  readonly binary?: boolean;
  /** The file's parsed JSON or bytes, unless a runtime has read it already. */
  readonly skeleton?: object;
  read(): SkeletonData;
}

export function skeletonsOfData({ spine }: Engine, sources: readonly SpineInstanceData[]): UnreadSkeleton[] {
  return sources.map((source) => {
    const { name, skeleton, atlasText, textures } = source;
    // A runtime parses one source object once, so a whole one is passed on as it is.
    const isWhole = atlasText != null && textures;
    const whole = isWhole ? source : { ...source, atlasText: atlasText ?? '', textures: textures ?? {} };
    return {
      id: name,
      file: name,
      version: skeletonVersion(skeleton),
      binary: isBinarySkeleton(skeleton),
      skeleton,
      read: () => spine.readSkeleton(withPages(whole as SkeletonSource)),
    };
  });
}

/** The key that the engine's cache has a manifest's file under, or else the one it should have had. */
export function cacheKey({ assets }: Engine, file: ManifestFile, folder: string | undefined): string {
  const keys = ManifestParser.cacheKeys(file, folder);
  return keys.find((key) => assets.has(key)) ?? keys[0] ?? file.fileName;
}

/** A game's loader leaves the file's content in the cache, or what a runtime made of it. */
function versionOfAsset(asset: unknown): string | undefined {
  const loaded = asset as { version?: unknown; spineData?: { version?: unknown } } | undefined;
  const version = skeletonVersion(asset) ?? loaded?.spineData?.version ?? loaded?.version;
  return typeof version === 'string' ? version : undefined;
}

/** A manifest lists sprite sheets and translations among its skeletons. */
function isOtherJson(asset: unknown): boolean {
  if (!isRecord(asset) || isBinarySkeleton(asset)) return false;
  return !isSkeletonJson(asset) && !('spineData' in asset || 'bones' in asset);
}

export function skeletonsOfManifest(engine: Engine, manifest: Manifest, folder?: string): UnreadSkeleton[] {
  return ManifestParser.skeletons(manifest).flatMap(({ id, skeleton, atlas }) => {
    const keys = {
      skeleton: cacheKey(engine, skeleton, folder),
      atlas: atlas && cacheKey(engine, atlas, folder),
    };
    const asset = engine.assets.get(keys.skeleton);
    if (!atlas && isOtherJson(asset)) return [];
    const read = () => engine.spine.readSkeletonFromAssets(keys);
    const content = isBinarySkeleton(asset) || isSkeletonJson(asset) ? (asset as object) : undefined;
    return [{ id, file: keys.skeleton, version: versionOfAsset(asset), skeleton: content, read }];
  });
}

/** The skeletons that a layout can build from. Each is read once. */
export class SkeletonStore {
  readonly #registry: SpineRegistry;
  /** `data` is set by the first read, to `false` if that failed. */
  readonly #skeletons = new Map<string, UnreadSkeleton & { data?: SkeletonData | false }>();

  constructor(registry: SpineRegistry) {
    this.#registry = registry;
    registry.use({ reset: () => this.#skeletons.clear() });
  }

  get ids(): string[] {
    return [...this.#skeletons.keys()];
  }

  has(id: string): boolean {
    return this.#skeletons.has(id);
  }

  /** Filters for the skeletons that are new or failed before. Throws if they add a second Spine version. */
  newAmong(unread: readonly UnreadSkeleton[]): UnreadSkeleton[] {
    const fresh = new Map<string, UnreadSkeleton>();
    for (const skeleton of unread) {
      const known = this.#skeletons.get(skeleton.id);
      if (!fresh.has(skeleton.id) && (!known || known.data === false)) fresh.set(skeleton.id, skeleton);
    }
    oneSpineVersion(new Map([...this.#skeletons, ...fresh]).values());
    return [...fresh.values()];
  }

  /** Returns the ids that were added. */
  add(unread: readonly UnreadSkeleton[]): string[] {
    return this.newAmong(unread).map((skeleton) => {
      this.#skeletons.set(skeleton.id, skeleton);
      return skeleton.id;
    });
  }

  /** `undefined` for one that cannot be read, which is reported the first time. */
  data(id: string): SkeletonData | undefined {
    const skeleton = this.#skeletons.get(id);
    if (skeleton && skeleton.data === undefined) {
      try {
        skeleton.data = skeleton.read();
        for (const warning of this.#registry.engine.spine.describe(skeleton.data).warnings)
          this.#registry.warn(warning);
      } catch (error) {
        this.reject(id, error);
      }
    }
    return skeleton?.data || undefined;
  }

  /** Reports a skeleton as broken, and excludes it from later builds. */
  reject(id: string, error: unknown): void {
    Object.assign(this.#skeletons.get(id) ?? {}, { data: false });
    const { code, url } = isSpineStageError(error) ? error : { code: 'bad-skeleton', url: undefined };
    const message = `Skipped spine "${id}": ${messageOf(error)}`;
    this.#registry.error({ code, message, ...(url && { url }) });
  }

  /** `undefined` for a skeleton that cannot be read. */
  slotsOf(id: string): string[] | undefined {
    const data = this.data(id);
    return data && this.#registry.engine.spine.describe(data).slots.map(({ name }) => name);
  }
}
