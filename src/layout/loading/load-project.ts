import type { DisplayPort } from '../../ports/display.js';
import type { EngineFeature } from '../../ports/engine.js';
import type { SkeletonSource } from '../../ports/spine.js';
import type { LoadedFont } from '../../text/load-font.js';
import { headOf } from '../../loading/content.js';
import { jsonOf } from '../../loading/file-json.js';
import { Scope, speculative, unlessAborted, type Lease } from '../../loading/lease.js';
import type { LoadedExport } from '../../loading/load-export.js';
import type { LoadedFile } from '../../loading/load-file.js';
import { isManifest, type Manifest } from '../../loading/manifest.js';
import type { LoadListeners, LoadOptions } from '../../loading/options.js';
import { absoluteUrl } from '../../loading/urls.js';
import type { Catalog } from './catalog.js';
import { folderCatalog } from './folder-catalog.js';
import { loadFonts } from './load-fonts.js';
import { loadParticleArt, type ParticleAsset } from './load-particle-textures.js';
import { loadSettings, type SettingsSource } from './load-settings.js';
import { SkeletonSearch } from './load-skeletons.js';
import { manifestCatalog } from './manifest-catalog.js';
import { ProjectFiles, type ProjectProblem } from './project-files.js';

export interface ProjectOptions extends LoadOptions {
  /** The entry skeleton's id. By default `root` in a manifest, and otherwise the skeleton given. */
  root?: string;
  /** In place of the project's own `texts.json`. */
  texts?: SettingsSource;
  /** In place of the project's own `particles.json`. */
  particles?: SettingsSource;
  /** The folder of the bitmap fonts that no manifest lists. */
  fonts?: string;
  /** Chooses among a manifest's `@2x` and `@0.5x` files. The device's pixel ratio by default. */
  resolution?: number;
  /** Called once, for the first skeleton that names a version, so that a runtime can download meanwhile. */
  onVersion?: LoadListeners['onVersion'];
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

/**
 * Loads a layout from its manifest, or from its root skeleton. It rejects when that file or the root fails,
 * when versions are mixed, and at a limit. Any other failure is one of the result's `problems`.
 */
export async function loadProject(src: string, options: ProjectOptions = {}): Promise<Lease<LoadedProject>> {
  options.signal?.throwIfAborted();
  const scope = new Scope();
  try {
    const loading = assemble(absoluteUrl(src), options, new ProjectFiles(options, scope));
    return { value: await unlessAborted(loading, options.signal), release: () => scope.end() };
  } catch (error) {
    scope.end();
    throw error;
  }
}

/** A manifest that is not valid JSON is still told from a skeleton, so that its error has the right code. */
function holdsManifest(file: LoadedFile): boolean {
  const head = headOf(file.bytes);
  if (/^\{\s*"bundles"/.test(head) || /manifest/i.test(file.name)) {
    return head.startsWith('{') && isManifest(jsonOf(file, 'bad-settings'));
  }
  return head.startsWith('{') && isManifest(jsonOf(file, 'bad-skeleton'));
}

async function openCatalog(url: string, options: ProjectOptions, load: ProjectFiles): Promise<Catalog> {
  const { root, resolution = Math.max(globalThis.devicePixelRatio || 1, 1) } = options;
  const file = await load.file(url);
  return holdsManifest(file)
    ? manifestCatalog(url, file, { root: root || undefined, resolution }, load)
    : folderCatalog(url, file, root || undefined);
}

function once<T>(start: () => Promise<T>): () => Promise<T> {
  let started: Promise<T> | undefined;
  return () => (started ??= speculative(start()));
}

async function assemble(url: string, options: ProjectOptions, load: ProjectFiles): Promise<LoadedProject> {
  const catalog = await openCatalog(url, options, load);

  const loadTexts = once(async () => {
    const found = await load.orReport(loadSettings('texts', options.texts ?? undefined, catalog, load));
    return found && { json: found.json, fonts: await loadFonts(found, options.fonts, catalog, load) };
  });
  const loadParticles = once(async () => {
    const found = await load.orReport(
      loadSettings('particles', options.particles ?? undefined, catalog, load),
    );
    return found && { json: found.json, art: await loadParticleArt(found, catalog, load) };
  });
  // Settings that nothing names are looked for only once a slot needs them.
  let texts = options.texts || catalog.manifest ? loadTexts() : undefined;
  let particles = options.particles || catalog.manifest ? loadParticles() : undefined;
  let { onVersion } = options;
  const features = new Set<EngineFeature>();

  const exports = await new SkeletonSearch(catalog, load, ({ slots, version, binary }) => {
    for (const feature of ['text', 'particles'] as const)
      if (slots.some((slot) => slot.startsWith(`${feature}_`))) features.add(feature);
    if (features.has('text')) texts = loadTexts();
    if (features.has('particles')) particles = loadParticles();
    if (!version) return;
    onVersion?.(version, binary);
    onVersion = undefined;
  }).run();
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
    problems: load.problems,
    sourcesFor: (display) => Array.from(exports, ([id, loaded]) => named(loaded.sourceFor(display), id)),
    assetsFor: (display) => new Map(Array.from(particle?.art ?? [], ([alias, art]) => [alias, art(display)])),
  };
}

const namedSources = /* @__PURE__ */ new WeakMap<SkeletonSource, Map<string, SkeletonSource>>();

/** A runtime parses one source object once, so all the layouts of one project get the same ones. */
function named(source: SkeletonSource, name: string): SkeletonSource {
  const byName = namedSources.get(source) ?? new Map<string, SkeletonSource>();
  const renamed = byName.get(name) ?? { ...source, name };
  namedSources.set(source, byName.set(name, renamed));
  return renamed;
}
