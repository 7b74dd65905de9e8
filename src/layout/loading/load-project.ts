import type { DisplayPort } from '../../ports/display.js';
import type { EngineFeature } from '../../ports/engine.js';
import type { SkeletonSource } from '../../ports/spine.js';
import type { LoadedFont } from '../../text/load-font.js';
import { SpineStageError, type ErrorCode } from '../../shared/errors.js';
import { cached } from '../../shared/memo.js';
import { headOf } from '../../loading/content.js';
import { CountedCache } from '../../loading/counted-cache.js';
import { speculative, type Lease } from '../../loading/lease.js';
import { exportListener, exportOf, type LoadedExport } from '../../loading/load-export.js';
import { isManifest, type Manifest } from '../../loading/manifest.js';
import type { ExportListener, LoadOptions, VersionListener } from '../../loading/options.js';
import { absoluteUrl, type PageUrls } from '../../loading/urls.js';
import { fileOrZip } from '../../loading/zip/file-or-zip.js';
import type { Catalog } from './catalog.js';
import { folderCatalog } from './folder-catalog.js';
import { loadFonts } from './load-fonts.js';
import { loadParticleTextures, type ParticleAsset } from './load-particle-textures.js';
import { loadSettings, type SettingsSource } from './load-settings.js';
import { SkeletonSearch } from './load-skeletons.js';
import { manifestCatalog } from './manifest-catalog.js';
import { ProjectFiles, type ProjectProblem } from './project-files.js';

export interface ProjectOptions extends LoadOptions {
  /** The entry skeleton's id. By default `root` in a manifest, and otherwise the skeleton given. */
  root?: string;
  /** The ids of skeletons to load though no slot names them. One that is nowhere is left out. */
  skeletons?: readonly string[];
  /** In place of the project's own `texts.json`. */
  texts?: SettingsSource;
  /** In place of the project's own `particles.json`. */
  particles?: SettingsSource;
  /** The folder of the bitmap fonts that no manifest lists. */
  fonts?: string;
  /** URLs by page name, for the pages of any of its atlases. */
  pages?: PageUrls;
  /** Chooses among a manifest's `@2x` and `@0.5x` files. The device's pixel ratio by default. */
  resolution?: number;
  /** The project as it was loaded before. A part that has broken since fails the load, and is not left out. @internal */
  replaces?: LoadedProject;
  /** Called once, for the first skeleton, so that a runtime can download meanwhile. */
  onVersion?: VersionListener;
  /** @internal */
  onExport?: ExportListener;
}

/** Everything that a layout is built from. */
export interface LoadedProject {
  url: string;
  /** The entry skeleton's id. */
  root: string;
  /** The folder that the manifest's paths, and the audio paths of events, start from. */
  base: string;
  manifest: Manifest | undefined;
  /** By id, the root first. */
  exports: ReadonlyMap<string, LoadedExport>;
  texts: object | undefined;
  particles: object | undefined;
  /** The bitmap fonts that the texts use, by the names they use. */
  fonts: ReadonlyMap<string, LoadedFont>;
  /** What its slots need of an engine. */
  features: readonly EngineFeature[];
  /** What was missing or broken, and left out. */
  problems: readonly ProjectProblem[];
  /** The layout's data array. */
  sourcesFor(display: DisplayPort): SkeletonSource[];
  /** The particles' textures by alias, for the engine's asset cache. */
  assetsFor(display: DisplayPort): Map<string, ParticleAsset>;
}

/** A project is shared whole, so that a second layout does not repeat the guesses that failed. */
const projects = /* @__PURE__ */ new CountedCache<LoadedProject>();
let unshared = 0;

/**
 * Loads a layout from its manifest, or from its root skeleton. It rejects when that file or the root fails,
 * when versions are mixed, and at a limit. Any other failure is one of the result's `problems`.
 */
export function loadProject(src: string, options: ProjectOptions = {}): Promise<Lease<LoadedProject>> {
  return fileOrZip(src, 'layout', options, loadProjectFiles);
}

async function loadProjectFiles(src: string, options: ProjectOptions): Promise<Lease<LoadedProject>> {
  const url = absoluteUrl(src);
  const { root, texts, particles, fonts, pages, skeletons = [], resolution, replaces } = options;
  // Settings from code may hold anything, so a project that has them is not shared.
  const settings = [texts, particles].map((each) => (typeof each === 'object' ? ++unshared : each || ''));
  const files = [root || '', fonts || '', pages, [...skeletons].sort()];
  const key = [url, files, settings, resolution ?? globalThis.devicePixelRatio];
  return projects.acquire(key, options, async (shared, scope) => {
    const project = await assemble(url, { ...options, ...shared }, new ProjectFiles(shared, scope));
    if (replaces?.url === url) throwIfWorse(project, replaces);
    return project;
  });
}

function throwIfWorse({ problems }: LoadedProject, before: LoadedProject): void {
  const known = new Set(before.problems.map(({ problem }) => problem.url));
  const fresh = problems.find(({ level, problem }) => level === 'error' && !known.has(problem.url))?.problem;
  if (fresh) throw new SpineStageError(fresh.code as ErrorCode, fresh.message, { url: fresh.url });
}

async function openCatalog(url: string, options: ProjectOptions, files: ProjectFiles): Promise<Catalog> {
  const { resolution = Math.max(globalThis.devicePixelRatio || 1, 1) } = options;
  const root = options.root || undefined;
  const file = await files.file(url);
  const head = headOf(file.bytes);
  // A manifest that is not valid JSON is still told from a skeleton, so that its error has the right code.
  const code = /^\{\s*"bundles"/.test(head) || /manifest/i.test(file.name) ? 'bad-settings' : 'bad-skeleton';
  const json = head.startsWith('{') && (await file.json(code));
  return isManifest(json)
    ? manifestCatalog({ url, file }, json, { root, resolution }, files)
    : folderCatalog({ url, file }, root);
}

async function assemble(url: string, options: ProjectOptions, files: ProjectFiles): Promise<LoadedProject> {
  const catalog = await openCatalog(url, options, files);

  const loadTexts = async () => {
    const found = await files.orReport(loadSettings('texts', options.texts, catalog, files));
    return found && { json: found.json, fonts: await loadFonts(found, options.fonts, catalog, files) };
  };
  const loadParticles = async () => {
    const found = await files.orReport(loadSettings('particles', options.particles, catalog, files));
    return found && { json: found.json, assets: await loadParticleTextures(found, catalog, files) };
  };
  // Settings that nothing names are looked for only once a slot needs them.
  let texts = options.texts || catalog.manifest ? speculative(loadTexts()) : undefined;
  let particles = options.particles || catalog.manifest ? speculative(loadParticles()) : undefined;
  const onExport = exportListener(options);
  const features = new Set<EngineFeature>();

  const exports = await new SkeletonSearch(catalog, files, options.pages, ({ slots, skeleton }) => {
    for (const feature of ['text', 'particles'] as const)
      if (slots.some((slot) => slot.startsWith(`${feature}_`))) features.add(feature);
    if (features.has('text')) texts ??= speculative(loadTexts());
    if (features.has('particles')) particles ??= speculative(loadParticles());
    onExport(exportOf(skeleton));
  }).run(options.skeletons);
  const [text, particle] = await Promise.all([texts, particles]);

  return {
    url,
    root: catalog.root,
    base: catalog.base,
    manifest: catalog.manifest,
    exports,
    texts: text?.json,
    particles: particle?.json,
    fonts: text?.fonts ?? new Map(),
    features: [...features],
    problems: files.problems,
    sourcesFor: (display) => Array.from(exports, ([id, loaded]) => named(loaded.sourceFor(display), id)),
    assetsFor: (display) =>
      new Map(Array.from(particle?.assets ?? [], ([alias, make]) => [alias, make(display)])),
  };
}

const namedSources = /* @__PURE__ */ new WeakMap<SkeletonSource, Map<string, SkeletonSource>>();

/** A runtime parses one source object once, so all the layouts of one project get the same ones. */
function named(source: SkeletonSource, name: string): SkeletonSource {
  const byName = cached(namedSources, source, () => new Map());
  return cached(byName, name, () => ({ ...source, name }));
}
