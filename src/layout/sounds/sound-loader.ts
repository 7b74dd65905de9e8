import { isSpineStageError, messageOf } from '../../shared/errors.js';
import type { Lease } from '../../loading/lease.js';
import { loadFile, type LoadedFile } from '../../loading/load-file.js';
import { assetsOf, type Manifest, type ManifestAsset } from '../../loading/manifest.js';
import { isMissing } from '../../loading/missing-files.js';
import type { LoadOptions } from '../../loading/options.js';
import { absoluteUrl, folderUrl, withQueryOf, withoutFolder } from '../../loading/urls.js';
import { cached } from '../../shared/memo.js';
import { entryOf, type SoundSettings } from './sound-settings.js';

const DECODING_RATE = 48_000;
/** In the order that a folder is searched: the formats that every browser decodes come first. */
const AUDIO_EXTENSIONS = ['mp3', 'wav', 'ogg', 'm4a', 'webm'];
export const AUDIO_FILE = /\.(mp3|mpeg|wav|og[ga]|opus|m4a|aac|web[ma]|flac|caf)(?=$|\?)|^data:audio/i;

export const pick = <T>(choices: readonly T[]) => choices[Math.floor(Math.random() * choices.length)];

const withoutExtension = (path: string) => path.replace(AUDIO_FILE, '');
const escaped = (path: string) => path.split('/').map(encodeURIComponent).join('/');

function urlUnder(folder: string, path: string): string {
  const base = folderUrl(absoluteUrl(folder || '.'));
  return withQueryOf(base, path, base);
}

/** The audio in a manifest, by aliases with no extension. Only audio counts, so a sound may share a font's name. */
function listedSounds(manifest: object): ManifestAsset[] {
  return assetsOf(manifest as Manifest).flatMap(({ bundle, aliases, sources: all }) => {
    const sources = all.filter((path) => AUDIO_FILE.test(path));
    return sources.length ? { bundle, aliases: aliases.map(withoutExtension), sources } : [];
  });
}

/** The path at which a preload ended each search, so that playing repeats none of the guesses before it. */
const preloaded = /* @__PURE__ */ new Map<string, string>();

interface SoundLoaderOptions extends Pick<LoadOptions, 'fresh'> {
  /** For preloading: receives each fetched file, to keep it in the cache. */
  keep?: (file: Lease<LoadedFile>) => void;
}

/** Finds the file behind a sound's name, and decodes each file once. */
export class SoundLoader {
  readonly #settings: () => SoundSettings;
  readonly #options: SoundLoaderOptions;
  readonly #abort = new AbortController();
  readonly #buffers = new Map<string, Promise<AudioBuffer | undefined>>();
  readonly #inMemory = new Map<string, Promise<AudioBuffer | undefined>>();
  readonly #listed = new Map<object, ManifestAsset[]>();

  constructor(settings: () => SoundSettings, options: SoundLoaderOptions = {}) {
    this.#settings = settings;
    this.#options = options;
  }

  add(manifest: object): void {
    this.#listed.set(manifest, listedSounds(manifest));
  }

  /** Never rejects. */
  async addFile(name: string, file: Blob): Promise<void> {
    const url = URL.createObjectURL(file);
    const loading = this.#first('', [url], name);
    this.#inMemory.set(name, loading);
    await loading;
    URL.revokeObjectURL(url);
  }

  /** The sounds of the bundle that `prefix` names. */
  names(): string[] {
    return this.#inBundle().flatMap(({ aliases }) => aliases.slice(0, 1).map(withoutFolder));
  }

  /** One of the sound's variants, or the sound itself, or the event's audio path. Never rejects. */
  async get(name: string, audioPath?: string): Promise<AudioBuffer | undefined> {
    const variants = entryOf(this.#settings().soundVariants, name) ?? [];
    const found = (await Promise.all(variants.map((variant) => this.#find(variant)))).filter(Boolean);
    return pick(found) ?? this.#find(name, audioPath?.replaceAll('\\', '/'));
  }

  /** Loads every sound that its manifests list, in whichever bundle. Never rejects. */
  async loadListed(): Promise<void> {
    const { assetBase } = this.#settings();
    await Promise.all(
      [...this.#listed.values()].flat().map(({ sources }) => this.#first(assetBase, sources)),
    );
  }

  dispose(): void {
    this.#abort.abort();
    this.#buffers.clear();
  }

  #inBundle(): ManifestAsset[] {
    return [...this.#listed.values()].flat().filter(({ bundle }) => bundle === this.#settings().prefix);
  }

  #lookUp(file: string): ManifestAsset | undefined {
    const name = withoutExtension(file);
    const named = (alias: string) => (sound: ManifestAsset) => sound.aliases.includes(alias);
    return (
      this.#inBundle().find(named(`${this.#settings().prefix}/${name}`)) ??
      this.#inBundle().find(named(name)) ??
      [...this.#listed.values()].flat().find(named(name))
    );
  }

  #find(name: string, audioPath?: string): Promise<AudioBuffer | undefined> {
    const inMemory = this.#inMemory.get(name);
    if (inMemory) return inMemory;
    const { assetBase, folder, audioBase = assetBase, likelyFolders = [] } = this.#settings();
    const aliases = audioPath ? [name, audioPath, withoutFolder(audioPath)] : [name];
    const listed = aliases.map((alias) => this.#lookUp(alias)).find(Boolean);
    if (listed) return this.#first(assetBase, listed.sources, name);

    const hasExtension = withoutExtension(name) !== name;
    const byName = hasExtension ? [name] : AUDIO_EXTENSIONS.map((extension) => `${name}.${extension}`);
    const byPath = audioPath ? [audioPath] : [];
    // An audio path with the sound's own name spares the guessing.
    const isOwn = audioPath && withoutExtension(withoutFolder(audioPath)) === name;
    const files = [...new Set(isOwn ? [...byPath, ...byName] : [...byName, ...byPath])];
    if (folder !== undefined) return this.#first(folder, files.map(escaped));
    const guesses = files.flatMap((file) => likelyFolders.map((path) => path + file));
    return this.#first(audioBase, [...byPath, ...guesses].map(escaped));
  }

  /** The first of some files that decodes. With `reportAs`, a manifest lists them, so a failure is reported. */
  #first(folder: string, paths: string[], reportAs?: string): Promise<AudioBuffer | undefined> {
    const key = JSON.stringify([folder, paths]);
    return cached(this.#buffers, key, async () => {
      let failure = { url: '', cause: '' };
      for (const path of new Set([preloaded.get(key) ?? [], paths].flat())) {
        let url = path;
        try {
          const buffer = await this.#decode((url = urlUnder(folder, path)));
          if (this.#options.keep) preloaded.set(key, path);
          return buffer;
        } catch (error) {
          if (this.#abort.signal.aborted) return undefined;
          // The network may be back by the time that the sound is next played.
          if (isSpineStageError(error) && error.code === 'network' && !isMissing(error))
            this.#buffers.delete(key);
          failure = { url, cause: messageOf(error) };
        }
      }
      if (reportAs !== undefined) this.#report(reportAs, failure);
      return undefined;
    });
  }

  async #decode(url: string): Promise<AudioBuffer> {
    const { crossOrigin, resolveUrl, context } = this.#settings();
    const { fresh, keep } = this.#options;
    const file = await loadFile(url, { crossOrigin, resolveUrl, fresh, signal: this.#abort.signal });
    // Decoding takes the buffer it is given, and this one belongs to the cache.
    const { buffer } = file.value.bytes.slice();
    if (keep) keep(file);
    else file.release();
    // An offline context needs no gesture, so sounds can load before the first one.
    return (context ?? new OfflineAudioContext(1, 1, DECODING_RATE)).decodeAudioData(buffer).catch(() => {
      throw new Error(`${url} is not audio that this browser decodes. Save it as MP3.`);
    });
  }

  #report(name: string, { url, cause }: { url: string; cause: string }): void {
    const problem = { code: 'bad-sound', message: `The sound "${name}" stays silent: ${cause}`, url };
    const { onProblem } = this.#settings();
    if (onProblem) onProblem(problem);
    else console.warn(problem.message);
  }
}
