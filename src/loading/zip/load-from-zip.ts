import { SpineStageError, isSpineStageError } from '../../shared/errors.js';
import { CountedCache } from '../counted-cache.js';
import { asOptions, findImages } from '../folder/find-images.js';
import { Folder } from '../folder/folder.js';
import { scenesAmong, type Scene, type SceneKind } from '../folder/scenes.js';
import { skeletonIdentifier } from '../identify.js';
import { Scope, speculative, unlessAborted, type Lease } from '../lease.js';
import { loadFile, type LoadedFile } from '../load-file.js';
import type { LoadOptions } from '../options.js';
import { absoluteUrl, isOpaque, type PageUrls } from '../urls.js';
import { Archive } from './archive.js';
import { chooseScene, faultCodeOf } from './choose-scene.js';

/** The options of the skeleton, layout and sheet loaders that a zip fills in. */
export interface SceneOptions extends LoadOptions {
  atlas?: string | false;
  pages?: PageUrls;
  root?: string;
}

interface OpenZip {
  url: string;
  file: LoadedFile;
  folder: Folder;
}

const zips = /* @__PURE__ */ new CountedCache<OpenZip>();
const open = /* @__PURE__ */ new Set<OpenZip>();

/** The zip's own URL, and the name after its `#`. */
function splitSrc(src: string): [url: string, name: string] {
  const url = absoluteUrl(src);
  const hash = /#([^#]*)$/.exec(src.trim())?.[1];
  const isInName = hash === undefined || (!isOpaque(url) && absoluteUrl(`${src.trim()}#`) !== url);
  const name = isInName
    ? ''
    : (new URLSearchParams(`=${hash.replace(/[+&]/g, encodeURIComponent)}`).get('') ?? '');
  return [isOpaque(url) ? url.replace(/#.*/, '') : url, name];
}

/** Whether a URL has turned out to be a zip, and is still in use. */
export function isOpen(src: string): boolean {
  const [url] = splitSrc(src);
  return [...open].some((zip) => zip.url === url);
}

/** `fetched` is the file, where a loader has come upon it already. */
function openZip(
  url: string,
  kind: SceneKind,
  options: LoadOptions,
  fetched?: LoadedFile,
): Promise<Lease<OpenZip>> {
  const code = faultCodeOf(kind);
  return zips.acquire([url, code], options, async (shared, scope) => {
    const name = isOpaque(url) ? 'The zip' : undefined;
    const file = fetched ?? (await scope.hold(loadFile(url, { ...shared, name })));
    // A layout that is reloaded goes on from where it was, as long as its URL stays the same.
    const before = shared.fresh ? [...open].find((zip) => zip.url === url) : undefined;
    const zip = { url, file, folder: new Folder(new Archive(file, code), before?.folder.origin) };
    open.add(zip);
    scope.defer(() => {
      open.delete(zip);
      zip.folder.close();
    });
    return zip;
  });
}

async function optionsFor(
  { kind, path, root }: Scene,
  folder: Folder,
  given: SceneOptions,
): Promise<SceneOptions> {
  if (kind !== 'skeleton' || given.atlas === false) return { root: given.root || root };
  const found = asOptions(folder, await findImages(folder, path, given.atlas));
  return { atlas: found.atlas ?? given.atlas, pages: { ...found.pages, ...given.pages } };
}

/** An error in one of its files names the zip too, whose URL is the one that the page knows. */
function within({ file, folder }: OpenZip, error: unknown): unknown {
  if (!isSpineStageError(error) || !error.url?.startsWith(folder.origin)) return error;
  return new SpineStageError(error.code, `${file.name}: ${error.message}`, { url: file.url, cause: error });
}

/** Has `load` read a scene from within a zip, which stays open for as long as the scene is held. */
export async function loadFromZip<Value, Options extends SceneOptions>(
  src: string,
  kind: SceneKind,
  options: Options,
  load: (src: string, options: Options) => Promise<Lease<Value>>,
  fetched?: LoadedFile,
): Promise<Lease<Value>> {
  const [url, name] = splitSrc(src);
  // That code downloads beside the zip.
  if (kind !== 'sheet') void speculative(skeletonIdentifier.load());
  const scope = new Scope();
  const zip = await scope.hold(openZip(url, kind, options, fetched));
  async function loadScene(): Promise<Value> {
    const scene = await chooseScene(zip.file, zip.folder, kind, name);
    const found = await optionsFor({ ...scene, kind }, zip.folder, options);
    // The download of the zip has already reported all the progress.
    return scope.hold(load(zip.folder.urlOf(scene.path), { ...options, ...found, onProgress: undefined }));
  }
  try {
    return { value: await unlessAborted(loadScene(), options.signal), release: () => scope.end() };
  } catch (error) {
    scope.end();
    throw within(zip, error);
  }
}

/** The kind of element that a zip is most likely for. */
export async function kindOfZip(src: string, options: LoadOptions): Promise<SceneKind> {
  const [, name] = splitSrc(src);
  const kinds = (await scenesOfZip(src, options)).map(({ kind }) => kind);
  return (name ? kinds.find((kind) => kind !== 'layout') : kinds[0]) ?? 'sheet';
}

/** A scene of a zip. `name` follows `#` in an element's `src`, and is empty for the only scene of its kind. */
export interface ZipScene {
  kind: SceneKind;
  name: string;
  /** The Spine version that a skeleton states. */
  version: string | undefined;
}

export async function scenesOfZip(src: string, options: LoadOptions): Promise<ZipScene[]> {
  const lease = await openZip(splitSrc(src)[0], 'skeleton', options);
  try {
    const entries = await lease.value.folder.entries();
    const scenes = scenesAmong(entries);
    return scenes.map(({ kind, path }) => {
      const entry = entries.find((each) => each.path === path);
      const isAlone = scenes.filter((scene) => scene.kind === kind).length === 1;
      const version = entry?.kind === 'skeleton' ? entry.version : undefined;
      return { kind, name: isAlone ? '' : path, version };
    });
  } finally {
    lease.release();
  }
}
