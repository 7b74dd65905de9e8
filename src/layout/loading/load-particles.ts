import { CountedCache } from '../../loading/counted-cache.js';
import type { Lease } from '../../loading/lease.js';
import { LoadedFile, type FoundFile } from '../../loading/load-file.js';
import type { LoadOptions } from '../../loading/options.js';
import { absoluteUrl } from '../../loading/urls.js';
import { messageOf, SpineStageError, unknownName } from '../../shared/errors.js';
import { isRecord } from '../../shared/is-record.js';
import { findTextures } from '../particles/emitter-textures.js';
import { entryMistake } from '../particles/entry-shape.js';
import type { ParticleSource } from '../particles/particles-actor.js';
import { isConfig, particleEntries, pathOfEntry, type ParticleEntry } from '../particles/settings.js';
import { particleTextureNames } from '../particles/texture-names.js';
import { TintedEmitter } from '../particles/tinted-emitter.js';
import { folderCatalog } from './folder-catalog.js';
import { loadParticleTextures } from './load-particle-textures.js';
import type { SettingsSource } from './load-settings.js';
import { ProjectFiles } from './project-files.js';

export interface ParticleOptions extends LoadOptions {
  /** Picks an entry of a file that has several: `key`, or `spineId/key`. */
  name?: string;
  /** URLs of images or sheets, in place of those that the entry names. */
  textures?: readonly string[];
}

const emitters = /* @__PURE__ */ new CountedCache<ParticleSource>();

const isInline = (src: string) => /^\s*[{[]/.test(src);

/** Loads one emitter from its config, from an entry of `particles.json`, or from that whole file. */
export async function loadParticles(
  src: SettingsSource,
  options: ParticleOptions = {},
): Promise<Lease<ParticleSource>> {
  const text = typeof src === 'string' ? src : JSON.stringify(src);
  const url = absoluteUrl(isInline(text) ? './' : text);
  const name = options.name || undefined;
  const textures = options.textures?.map((each) => absoluteUrl(each)) ?? [];
  return emitters.acquire([url, isInline(text) && text, name, textures], options, async (shared, scope) => {
    const files = new ProjectFiles(shared, scope);
    const file = isInline(text)
      ? new LoadedFile('The value of "src"', url, new TextEncoder().encode(text))
      : await files.file(url);
    const entry = pickEntry(await file.json('bad-settings'), name, file);
    return assemble(textures.length ? { ...entry, textures } : entry, { url, file }, files);
  });
}

function pickEntry(json: unknown, name: string | undefined, file: LoadedFile): Record<string, unknown> {
  if (isConfig(json)) return { config: json };
  if (isRecord(json) && isRecord(json.config) && (json.textures || isConfig(json.config))) return json;

  const entries = particleEntries(json).flatMap((written) => {
    const { key, entry } = written;
    return isRecord(entry) && entry.config ? { key, path: pathOfEntry(written), entry } : [];
  });
  if (!entries.length) {
    const remedy = 'Give an emitter\'s config, or { "textures": [...], "config": {...} }.';
    throw file.error('bad-settings', `describes no particles: nothing in it has a "lifetime". ${remedy}`);
  }
  const exact = entries.filter(({ path }) => path === name);
  const [first, ...others] = exact.length ? exact : entries.filter(({ key }) => !name || key === name);
  if (first && !others.length) return first.entry;
  const paths = entries.map(({ path }) => path);
  if (first)
    throw file.error('bad-settings', `has several emitters. Set "name" to one of ${paths.join(', ')}.`);
  const { message } = unknownName('emitter', name ?? '', paths, file.name);
  throw new SpineStageError('bad-settings', message, { url: file.url });
}

async function assemble(written: object, found: FoundFile, files: ProjectFiles): Promise<ParticleSource> {
  const { url, file } = found;
  const unusable = (why: string) => file.error('bad-settings', `cannot be used: ${why}.`);
  const mistake = entryMistake(written);
  if (mistake) throw unusable(mistake);
  const entry = written as ParticleEntry;

  const json = { entry };
  const aliases = particleTextureNames(json);
  if (!aliases.length) throw unusable('it names no image. List one in "textures"');
  const assets = await loadParticleTextures({ json, url }, folderCatalog(found, undefined), files);
  const [broken] = files.problems;
  if (broken) throw new SpineStageError('bad-image', broken.problem.message, { url: broken.problem.url });
  const missing = aliases.find((alias) => !assets.has(alias));
  if (missing !== undefined) {
    const remedy = 'Check its path, or give the images in the "textures" attribute.';
    throw file.error('not-found', `names the texture "${missing}", which was not found. ${remedy}`);
  }

  return {
    autoplay: entry.autoplay ?? false,
    createEmitter({ display, particles }) {
      if (!particles) throw unusable("this engine has no particles. Load Pixi's particle library first");
      const made = new Map(Array.from(assets, ([alias, make]) => [alias, make(display)]));
      const { textures, config } = findTextures((alias) => made.get(alias), entry);
      try {
        return new TintedEmitter(particles, new display.Container(), textures, config);
      } catch (error) {
        throw unusable(messageOf(error));
      }
    },
  };
}
