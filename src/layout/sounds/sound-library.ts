import { messageOf } from '../../shared/errors.js';
import { loadFile } from '../../loading/load-file.js';
import type { ManifestAsset } from '../../loading/manifest.js';
import { absoluteUrl } from '../../loading/urls.js';
import { AUDIO_EXTENSIONS, listedSounds, withoutExtension } from './listed-sounds.js';
import { entryOf, type SoundSettings } from './sound-settings.js';

const DECODING_RATE = 48_000;

export const pick = <T>(choices: readonly T[]) => choices[Math.floor(Math.random() * choices.length)];

const fileName = (path: string) => path.replace(/^.*\//, '');
const escaped = (path: string) => path.split('/').map(encodeURIComponent).join('/');

function urlUnder(folder: string, path: string): string {
  const base = new URL(absoluteUrl(folder || '.'));
  if (!base.pathname.endsWith('/')) base.pathname += '/';
  const url = new URL(absoluteUrl(path, base.href));
  if (url.origin === base.origin) url.search ||= base.search;
  return url.href;
}

/** Finds the file behind a sound's name, and decodes each file once. */
export class SoundLibrary {
  readonly #settings: () => SoundSettings;
  readonly #abort = new AbortController();
  readonly #buffers = new Map<string, Promise<AudioBuffer | undefined>>();
  readonly #listed = new Map<object, ManifestAsset[]>();

  constructor(settings: () => SoundSettings) {
    this.#settings = settings;
  }

  add(manifest: object): void {
    this.#listed.set(manifest, listedSounds(manifest));
  }

  /** The sounds of the bundle that `prefix` names. */
  names(): string[] {
    return this.#inBundle().flatMap(({ aliases }) => aliases.slice(0, 1).map(fileName));
  }

  /** One of the sound's variants, or the sound itself, or the event's audio path. Never rejects. */
  async get(name: string, audioPath?: string): Promise<AudioBuffer | undefined> {
    const variants = entryOf(this.#settings().soundVariants, name) ?? [];
    const found = (await Promise.all(variants.map((variant) => this.#find(variant)))).filter(Boolean);
    return pick(found) ?? this.#find(name, audioPath?.replaceAll('\\', '/'));
  }

  dispose(): void {
    this.#abort.abort();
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
    const { assetBase, folder, audioBase = assetBase } = this.#settings();
    const aliases = audioPath ? [name, audioPath, fileName(audioPath)] : [name];
    const listed = aliases.map((alias) => this.#lookUp(alias)).find(Boolean);
    if (listed) return this.#first(assetBase, listed.sources, name);

    const hasExtension = withoutExtension(name) !== name;
    const byName = hasExtension ? [name] : AUDIO_EXTENSIONS.map((extension) => `${name}.${extension}`);
    const guesses = folder === undefined ? [] : byName;
    // An audio path with the sound's own name spares the guessing.
    if (audioPath) guesses[withoutExtension(fileName(audioPath)) === name ? 'unshift' : 'push'](audioPath);
    return this.#first(folder ?? audioBase, guesses.map(escaped));
  }

  /** The first of some files that decodes. With `reportAs`, they were promised and not guessed. */
  #first(folder: string, paths: string[], reportAs?: string): Promise<AudioBuffer | undefined> {
    const key = JSON.stringify([folder, paths]);
    const search = async () => {
      let failure = { url: '', cause: '' };
      for (const path of paths) {
        let url = path;
        try {
          return await this.#decode((url = urlUnder(folder, path)));
        } catch (error) {
          if (this.#abort.signal.aborted) return undefined;
          failure = { url, cause: messageOf(error) };
        }
      }
      if (reportAs !== undefined) this.#report(reportAs, failure);
      return undefined;
    };
    if (!this.#buffers.has(key)) this.#buffers.set(key, search());
    return Promise.resolve(this.#buffers.get(key));
  }

  async #decode(url: string): Promise<AudioBuffer> {
    const { crossOrigin, resolveUrl, context } = this.#settings();
    const file = await loadFile(url, { crossOrigin, resolveUrl, signal: this.#abort.signal });
    // Decoding takes the buffer it is given, and this one belongs to the cache.
    const { buffer } = file.value.bytes.slice();
    file.release();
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
