import type { DisplayPort } from '../ports/display.js';
import type { SkeletonSource } from '../ports/spine.js';
import { namedAtlas } from './atlas-names.js';
import { CountedCache, type Loader } from './counted-cache.js';
import { findAtlas, missingAtlas } from './find-atlas.js';
import { speculative, type Lease, type Scope } from './lease.js';
import { loadPages, type FoundAtlas, type PageOptions } from './load-atlas.js';
import { loadFile, type LoadedFile } from './load-file.js';
import { inherited, type LoadListeners, type LoadOptions } from './options.js';
import { ProgressSum } from './progress.js';
import { readSkeletonFile, sniffVersion } from './skeleton-file.js';
import { absoluteUrl, fileNameOf } from './urls.js';

export interface ExportOptions extends LoadOptions {
  /** Without it, the atlas is looked for beside the skeleton. `false` says that there is none. */
  atlas?: string | false;
  /** URLs by page name, for pages that are not where the atlas says. */
  pages?: PageOptions['pages'];
  /** Whether the pages are premultiplied, overriding the atlas's flag and a `-pma` name. */
  pma?: boolean;
  /** Called once, as soon as the first bytes tell, so that a runtime can download beside the export. */
  onVersion?: LoadListeners['onVersion'];
}

/** A skeleton with its atlas and pages. */
export interface LoadedExport {
  url: string;
  /** The skeleton's file name. */
  name: string;
  version: string | undefined;
  binary: boolean;
  /** One object per Pixi. Its textures are destroyed with the export. */
  sourceFor(display: DisplayPort): SkeletonSource;
}

const loadedExports = /* @__PURE__ */ new CountedCache<LoadedExport>();

/** Fetches and parses a Spine export once, however many hold it. */
export async function loadExport(src: string, options: ExportOptions = {}): Promise<Lease<LoadedExport>> {
  const url = absoluteUrl(src);
  const { pma, pages } = options;
  const atlas = options.atlas === false ? false : options.atlas ? namedAtlas(url, options.atlas) : undefined;
  return loadedExports.acquire([url, atlas, pma, pages], options, exportLoader(url, { atlas, pma, pages }));
}

function exportLoader(url: string, { atlas: atlasUrl, pma, pages }: ExportOptions): Loader<LoadedExport> {
  return async (options, scope) => {
    const progress = new ProgressSum(options.onProgress);
    const atlasScope = scope.child();
    const atlasOptions = inherited(options, atlasScope.signal);

    const skeleton = progress.track(async (onProgress) => {
      const read = await loadSkeleton(url, { ...options, onProgress }, scope);
      if (read.needsImages === false) atlasScope.end();
      return read;
    });
    const locateAtlas = async (file: Promise<LoadedFile>): Promise<FoundAtlas | undefined> => {
      if (atlasUrl === undefined) return findAtlas(url, file, atlasOptions, atlasScope);
      if (!atlasUrl) return undefined;
      return { url: atlasUrl, file: await atlasScope.hold(loadFile(atlasUrl, atlasOptions)) };
    };
    // The atlas and its pages do not wait for the skeleton, though it may turn out to need none.
    const loadingAtlas = speculative(
      progress.track(async (onProgress) => {
        const found = await locateAtlas(speculative(skeleton.then(({ file }) => file)));
        return found && loadPages(found, { ...atlasOptions, pma, pages, onProgress }, atlasScope);
      }),
    );

    const { skeleton: data, version, binary, needsImages } = await skeleton;
    const atlas = await (needsImages === false
      ? loadingAtlas.catch(() => undefined).then(() => undefined)
      : loadingAtlas);
    if (needsImages && !atlas) throw missingAtlas(url);

    const name = fileNameOf(url);
    const sources = new Map<DisplayPort['Container'], SkeletonSource>();
    scope.defer(() => sources.clear());
    const sourceFor = (display: DisplayPort) => {
      const source = sources.get(display.Container) ?? {
        name,
        skeleton: data,
        atlasText: atlas?.text ?? '',
        pages: atlas?.pages,
        textures: atlas?.texturesFor(display) ?? {},
      };
      sources.set(display.Container, source);
      return source;
    };
    return { url, name, version, binary, sourceFor };
  };
}

async function loadSkeleton(url: string, options: LoadOptions & Required<LoadListeners>, scope: Scope) {
  let isTold = false;
  const tell = (found: { version: string | undefined; binary: boolean } | undefined) => {
    if (found && !isTold) options.onVersion(found.version, found.binary);
    isTold ||= found !== undefined;
  };
  const file = await scope.hold(
    loadFile(url, { ...options, onFirstBytes: (bytes) => tell(sniffVersion(bytes)) }),
  );
  const read = readSkeletonFile(file);
  tell(read);
  return { ...read, file };
}
