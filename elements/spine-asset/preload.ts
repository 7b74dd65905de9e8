import { isConfig, particleEntries, pathOfEntry } from '../../src/layout/particles/settings.js';
import { particleTextureNames } from '../../src/layout/particles/texture-names.js';
import { AUDIO_FILE } from '../../src/layout/sounds/sound-loader.js';
import { headOf, isImage, isZip } from '../../src/loading/content.js';
import { LAYOUT_SLOT } from '../../src/loading/folder/scenes.js';
import { identify } from '../../src/loading/identify.js';
import { Scope, type Lease } from '../../src/loading/lease.js';
import { loadFile, type LoadedFile } from '../../src/loading/load-file.js';
import { inherited, type LoadOptions } from '../../src/loading/options.js';
import { zips } from '../../src/loading/zip/file-or-zip.js';
import { isRecord } from '../../src/shared/is-record.js';
import { lazy } from '../../src/shared/lazy.js';
import { definedClasses } from '../base/base-element.js';
import { scene, slots } from '../base/drawable-element.js';
import type { LoadRequest, SourceOwner } from '../base/source-owner.js';
import type { StageHost } from '../host/stage-host.js';
import type { SpineLayoutElement } from '../spine-layout.js';

const sounds = lazy('preloading sounds', () => import('./preload-sounds.js'));

interface Asset {
  src: string;
  atlas: string;
}

const BITMAP_FONT = /^(info |BMF|(<\?xml[^]*)?<font\b)/;

/** The `name` of each emitter that a file holds whole. `undefined` for a file of another kind. */
async function emittersIn(file: LoadedFile): Promise<string[] | undefined> {
  const json = await file.json('bad-settings').catch(() => undefined);
  // A bare config may leave its images to the element that uses it.
  if (isConfig(json)) return particleTextureNames({ bare: { config: json } }).length ? [''] : [];
  if (isRecord(json) && isConfig(json.config)) return [''];
  const entries = particleEntries(json).filter(({ entry }) => isRecord(entry) && isConfig(entry.config));
  if (entries.length < 2) return entries.length ? [''] : undefined;
  return entries.map(pathOfEntry);
}

/** An element of a tag, if the page has imported that tag. Otherwise nothing could show the file. */
function create(tag: string, properties: object): SourceOwner[] {
  const Class = definedClasses.get(tag) as (new () => SourceOwner) | undefined;
  return Class ? [Object.assign(new Class(), properties)] : [];
}

/** The elements that would show a file. For a broken file, the likeliest element, which then says what is wrong. */
async function elementsFor({ src, atlas }: Asset, file: LoadedFile, options: LoadOptions) {
  const skeleton = () => create('spine-anim', { src, atlas });
  const layout = () => create('spine-layout', { src });
  const sprite = () => create('sprite-anim', { src });

  if (AUDIO_FILE.test(src)) return [];
  if (isZip(file.bytes))
    return { skeleton, layout, sheet: sprite }[await (await zips.load()).kindOfZip(src, options)]();
  const identity = isImage(file.bytes) ? undefined : await identify(src, options);
  if (identity?.kind === 'manifest') return layout();
  if (identity?.kind === 'skeleton') {
    const isRoot = !atlas && identity.slots.some((slot) => LAYOUT_SLOT.test(slot));
    return isRoot ? [...skeleton(), ...layout()] : skeleton();
  }
  if (identity) return sprite();
  if (BITMAP_FONT.test(headOf(file.bytes))) return create('spine-text', { font: src });
  const emitters = await emittersIn(file);
  if (emitters) return emitters.flatMap((name) => create('spine-particles', { src, name }));
  return /\.(json|skel)\b/i.test(file.name) ? skeleton() : sprite();
}

/**
 * Loads a file with elements that are never put in the page. So the asset holds exactly the files that such an
 * element would ask the caches for, and fetches the same code.
 */
export async function preload(asset: Asset, request: LoadRequest, host: StageHost): Promise<Lease<unknown>> {
  const scope = new Scope();
  const options = { ...request, ...inherited(request, request.signal) };
  request.signal.addEventListener('abort', () => scope.end());
  try {
    const [file] = await Promise.all([scope.hold(loadFile(asset.src, options)), scene.load()]);
    const elements: SourceOwner[] = await elementsFor(asset, file, options);
    for (const element of elements) {
      if (element.load) element.show?.(await scope.hold(element.load(options)), false);
      await host.engines.ensure();
      const { engine } = host.stage;
      if (!engine) continue;
      await Promise.all([element.actor.prepare?.(engine), element.actor.hasRigs && slots.load()]);
      const project = 'bindSpine' in element && (element as SpineLayoutElement).actor.source;
      if (project) await (await sounds.load()).preloadSounds(project, engine, options, scope);
    }
    return { value: undefined, release: () => scope.end() };
  } catch (error) {
    scope.end();
    throw error;
  }
}
