import { loadChunk, SpineStageError } from '../shared/errors.js';
import { headOf, isImage } from '../loading/content.js';
import { CountedCache } from '../loading/counted-cache.js';
import type { Lease, Scope } from '../loading/lease.js';
import { loadFile, type LoadedFile } from '../loading/load-file.js';
import { loadImage } from '../loading/load-image.js';
import { Miss, firstFound } from '../loading/misses.js';
import { inherited, type LoadOptions } from '../loading/options.js';
import { ProgressSum } from '../loading/progress.js';
import { absoluteUrl, fileNameOf, siblingUrl, splitFileName } from '../loading/urls.js';
import type { PackedFile } from './packed-sheet.js';
import { SpriteSheet } from './sprite-sheet.js';

type Load<T> = (url: string, options: LoadOptions) => Promise<Lease<T>>;

const sheets = /* @__PURE__ */ new CountedCache<SpriteSheet>();

/** Fetches and reads a sheet once, however many hold it: an image, or a packer's JSON with all that it names. */
export async function loadSheet(src: string, options: LoadOptions = {}): Promise<Lease<SpriteSheet>> {
  const url = absoluteUrl(src);
  return sheets.acquire([url], options, (shared, scope) => new SheetLoad(shared, scope).run(url));
}

/** By content. The name counts only so that a broken `.json` is reported as a sheet and not as an image. */
function isData({ bytes, name }: LoadedFile): boolean {
  return !isImage(bytes) && (/^[{[]/.test(headOf(bytes)) || /\.json$/i.test(name));
}

/** Where a file that `path` names may be. Aseprite can write the path on the artist's own disk. */
function candidatesFor(bases: readonly string[], path: string): [string, ...string[]] {
  if (/^(https?:\/\/|data:|blob:)/.test(path)) return [path];
  const name = path.replace(/^.*[/\\]/, '');
  const paths = /^([a-z]:)?[/\\]/i.test(path) ? [name] : [path, name];
  const urls = paths.flatMap((each) => bases.map((base) => siblingUrl(base, each)));
  return [...new Set(urls)] as [string, ...string[]];
}

class SheetLoad {
  readonly #options: LoadOptions;
  readonly #scope: Scope;
  readonly #progress: ProgressSum;

  constructor(options: LoadOptions, scope: Scope) {
    this.#options = inherited(options, scope.signal);
    this.#scope = scope;
    this.#progress = new ProgressSum(options.onProgress);
  }

  async run(url: string): Promise<SpriteSheet> {
    const lease = await this.#progress.track((onProgress) => loadFile(url, { ...this.#options, onProgress }));
    try {
      if (isData(lease.value)) return await this.#packed(url, lease.value);
      return SpriteSheet.ofImage(url, await this.#scope.hold(loadImage(url, this.#options)));
    } finally {
      lease.release();
    }
  }

  async #packed(url: string, file: LoadedFile): Promise<SpriteSheet> {
    const { jsonOf, readPackedFile, sheetOfPacked } = await loadChunk('packed sheets', import('./packed.js'));
    const first = readPackedFile(url, jsonOf(file, 'bad-sheet'));
    const related = [...new Set(first.related)].filter((name) => name !== file.name);
    const loadRelated = async (name: string) => {
      const [otherUrl, other] = await this.#named(url, file, name, loadFile);
      return this.#withImages(otherUrl, other, readPackedFile(otherUrl, jsonOf(other, 'bad-sheet')));
    };
    const parts = await Promise.all([this.#withImages(url, file, first), ...related.map(loadRelated)]);
    const files = parts.map(({ packed }) => packed);
    const images = parts.flatMap((part) => part.images);
    return sheetOfPacked(url, files, images);
  }

  async #withImages(url: string, file: LoadedFile, packed: PackedFile) {
    const unnamed = `${splitFileName(fileNameOf(url))[0]}.png`;
    const found = await Promise.all(
      packed.pages.map(({ image = unnamed }) => this.#named(url, file, image, loadImage)),
    );
    return { packed, images: found.map(([, image]) => image) };
  }

  /** Loads what a sheet's file names, and gives the URL that it was found under too. */
  async #named<T>(url: string, file: LoadedFile, path: string, load: Load<T>): Promise<[string, T]> {
    try {
      return await this.#progress.track((onProgress) =>
        firstFound(candidatesFor(file.bases(url), path), async (candidate): Promise<[string, T]> => [
          candidate,
          await this.#scope.hold(load(candidate, { ...this.#options, onProgress })),
        ]),
      );
    } catch (error) {
      if (!(error instanceof Miss)) throw error;
      const message = `${error.message} It is a part of ${file.name}.`;
      throw new SpineStageError(error.code, message, { url: error.url, cause: error.cause });
    }
  }
}
