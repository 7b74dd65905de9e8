import type { DisplayPort } from '../ports/display.js';
import type { SkeletonSource } from '../ports/spine.js';
import type { SpineStageError } from '../shared/errors.js';
import { cached } from '../shared/memo.js';
import { isBinarySkeleton, minorOf, skeletonVersion } from '../versions/skeleton-version.js';
import { namedAtlases } from './atlas-names.js';
import type { FoundAtlas } from './atlas.js';
import { CountedCache, type Loader } from './counted-cache.js';
import { findAtlases } from './find-atlas.js';
import type { LatePages } from './late-pages.js';
import { onceLoaded, speculative, type Lease, type Scope } from './lease.js';
import { loadPages, type PageOptions } from './load-atlas.js';
import { loadFile } from './load-file.js';
import { LoadGroup } from './load-group.js';
import { missedUrls } from './missing-files.js';
import type { ExportListener, LoadOptions, VersionListener } from './options.js';
import { readSkeletonFile, sniffVersion } from './skeleton-file.js';
import { absoluteUrl, fileNameOf } from './urls.js';
import { fileOrZip } from './zip/file-or-zip.js';

export interface ExportOptions extends LoadOptions, PageOptions {
  /** The URL of an atlas, or of several with commas between. By default it is searched for. `false` means no atlas. */
  atlas?: string | false;
  /** Called once, as soon as the first bytes tell, so that a runtime can download beside the export. */
  onVersion?: VersionListener;
  /** @internal */
  onExport?: ExportListener;
}

/** A skeleton with its atlas and pages. */
export interface LoadedExport {
  url: string;
  /** The skeleton's file name. */
  name: string;
  /** What the file states. */
  version: string | undefined;
  /** The Spine minor whose runtime reads the skeleton. For an upgraded export this differs from `version`. */
  minor: string | undefined;
  binary: boolean;
  /** The JSON or the bytes that the runtime reads. @internal */
  skeleton: object;
  /** One object per Pixi. Its textures are destroyed with the export. */
  sourceFor(display: DisplayPort): SkeletonSource;
  /** Only if the pages were deferred. @internal */
  latePages?: LatePages;
}

const loadedExports = /* @__PURE__ */ new CountedCache<LoadedExport>();

/** Fetches and parses a Spine export, or a zip of one, once, however many hold it. */
export function loadExport(src: string, options: ExportOptions = {}): Promise<Lease<LoadedExport>> {
  return fileOrZip(src, 'skeleton', options, loadExportFiles);
}

async function loadExportFiles(src: string, options: ExportOptions): Promise<Lease<LoadedExport>> {
  const url = absoluteUrl(src);
  const { pma, pages, defersPages, signal, onProgress, isInView } = options;
  const atlases = options.atlas === false ? [] : options.atlas ? namedAtlases(url, options.atlas) : undefined;
  const lease = await loadedExports.acquire(
    [url, atlases, pma, pages],
    { ...options, onExport: exportListener(options) },
    exportLoader(url, atlases, { pma, pages, defersPages }, signal && missedUrls.get(signal)),
  );
  // The first caller may have deferred pages that this caller expects.
  const rest = defersPages ? undefined : lease.value.latePages?.fetch(undefined, { onProgress, isInView });
  return rest ? onceLoaded(lease, rest, signal) : lease;
}

/** The one listener for both of these options. */
export function exportListener({
  onVersion,
  onExport,
}: Pick<ExportOptions, 'onVersion' | 'onExport'>): ExportListener {
  return (exported) => {
    onVersion = void onVersion?.(exported.version, exported.binary);
    onExport?.(exported);
  };
}

/** A skeleton's JSON or bytes, as an `ExportListener` hears of them. */
export function exportOf(skeleton: object) {
  const version = skeletonVersion(skeleton);
  return { version, minor: minorOf(version), binary: isBinarySkeleton(skeleton), skeleton };
}

function exportLoader(
  url: string,
  atlases: string[] | undefined,
  given: PageOptions,
  missed: readonly string[] | undefined,
): Loader<LoadedExport> {
  return async (options, scope) => {
    let isDeferred = false;
    let missingAtlas: SpineStageError | undefined;
    // Progress is held back until the deferred pages are counted, or a bar would fill and then jump back.
    const group = new LoadGroup(
      { ...options, onProgress: (bytes) => isDeferred || options.onProgress(bytes) },
      scope,
    );
    const atlasScope = scope.child();

    const skeleton = group.track(async (tracked) => {
      const read = await loadSkeleton(url, tracked, options.onExport, scope);
      if (read.needsImages === false) atlasScope.end();
      return read;
    });
    const loadAtlas = async (atlasGroup: LoadGroup) => {
      const found = await (atlases
        ? Promise.all(atlases.map((atlas) => atlasGroup.found(atlas)))
        : findAtlases(url, skeleton, given.pages, atlasGroup, missed));
      if (!Array.isArray(found)) return void (missingAtlas = found);
      const loaded = found.length ? await loadPagesOrReplacements(found, given, atlasGroup) : undefined;
      isDeferred = loaded?.latePages !== undefined;
      return loaded;
    };
    // The atlas and its pages download beside the skeleton, though the skeleton may turn out to need none.
    const loadingAtlas = speculative(group.track((tracked) => loadAtlas(new LoadGroup(tracked, atlasScope))));

    const { skeleton: data, version, minor, binary, needsImages, warnings } = await skeleton;
    const atlas = await (needsImages === false
      ? loadingAtlas.catch(() => undefined).then(() => undefined)
      : loadingAtlas);

    const name = fileNameOf(url);
    const sources = new Map<DisplayPort['Container'], SkeletonSource>();
    scope.defer(() => sources.clear());
    const sourceFor = (display: DisplayPort) =>
      cached(sources, display.Container, () => ({
        name,
        skeleton: data,
        warnings,
        display,
        missingAtlas,
        atlasText: atlas?.text ?? '',
        pages: atlas?.pages,
        textures: atlas?.texturesFor(display) ?? {},
        texturesChanged: atlas?.latePages?.arrived,
      }));
    return { url, name, version, minor, binary, skeleton: data, sourceFor, latePages: atlas?.latePages };
  };
}

/** Loads the pages of some atlases, or of those that replace any that prove stale. */
function loadPagesOrReplacements(found: FoundAtlas[], given: PageOptions, group: LoadGroup) {
  return loadPages(found, given, group).catch((error: unknown) => {
    if (!found.some(({ replacement }) => replacement)) throw error;
    const replaced = found.map((atlas) => atlas.replacement ?? atlas);
    return loadPages(replaced, given, group);
  });
}

async function loadSkeleton(url: string, options: LoadOptions, onExport: ExportListener, scope: Scope) {
  let sniffed: ReturnType<typeof sniffVersion>;
  const onFirstBytes = (bytes: Uint8Array) => {
    if (!sniffed && (sniffed = sniffVersion(bytes)))
      onExport({ ...sniffed, minor: minorOf(sniffed.version) });
  };
  const file = await scope.hold(loadFile(url, { ...options, onFirstBytes }));
  const read = await readSkeletonFile(file);
  onExport(exportOf(read.skeleton));
  return { ...read, file };
}
