import { cached } from '../../shared/memo.js';
import { headOf } from '../content.js';
import { identify, type Identity } from '../identify.js';
import { LoadedFile, mounts } from '../load-file.js';
import { MissingFileError } from '../missing-files.js';
import { withoutFolder } from '../urls.js';
import { isSameFamily } from './paths.js';

/** Files that can be listed, as those of a zip or a disk can, and those of a server cannot. Paths have slashes. */
export interface FileTree {
  list(): readonly string[];
  has(path: string): boolean;
  /** `undefined` where there is no such file. */
  read(path: string): Uint8Array<ArrayBuffer> | undefined;
}

export type Entry = Identity & { path: string };

const DATA_FILE = /\.(json|skel|atlas|bytes|txt|xml|plist|pack)$/i;
const ATLAS_FILE = /\.atlas(\.txt)?$/i;

let mountCount = 0;

/** Mounts a tree at an origin that no server has, so that every loader reads it as it would a site. */
export class Folder {
  readonly #entries = new Map<string, Promise<Entry[]>>();

  /** With the `origin` of another, it takes that one's place until it is closed. */
  constructor(
    readonly tree: FileTree,
    readonly origin = `https://folder-${++mountCount}.invalid`,
  ) {
    mounts.unshift(this);
  }

  urlOf(path: string): string {
    return `${this.origin}/${path.split('/').map(encodeURIComponent).join('/')}`;
  }

  pathOf(url: string): string {
    return decodeURIComponent(new URL(url).pathname.slice(1));
  }

  open(url: string): LoadedFile {
    const path = this.pathOf(url);
    const [name, bytes] = [withoutFolder(path), this.tree.read(path)];
    if (bytes) return new LoadedFile(name, url, bytes);
    throw new MissingFileError('not-found', `${name} was not found. Add it, or check its name.`, { url });
  }

  /** Its skeletons, atlases, sheets and manifests, known by their content. By default, all of them. */
  async entries(paths = this.tree.list().filter((path) => DATA_FILE.test(path))): Promise<Entry[]> {
    const entries: Entry[] = [];
    // One at a time, so that a large project is never in memory at once.
    for (const path of paths)
      entries.push(...(await cached(this.#entries, path, () => this.#identify(path))));
    return entries;
  }

  close(): void {
    if (mounts.includes(this)) mounts.splice(mounts.indexOf(this), 1);
  }

  async #identify(path: string): Promise<Entry[]> {
    const known = (await identify(this.urlOf(path))) ?? this.#likeness(path);
    return known ? [{ ...known, path }] : [];
  }

  /** What a broken file looks like. Loading it as that says what is wrong with it. */
  #likeness(path: string): Identity | undefined {
    const [, firstKey] = /^\{\s*"(\w+)"/.exec(headOf(this.tree.read(path) ?? new Uint8Array())) ?? [];
    if (firstKey === 'bundles') return { kind: 'manifest' };
    if (firstKey === 'frames') return { kind: 'sheet' };
    const binary = /\.skel(\.bytes)?$/i.test(path);
    const hasAtlas = () =>
      this.tree.list().some((other) => ATLAS_FILE.test(other) && isSameFamily(path, other));
    const isSkeleton =
      binary || firstKey === 'skeleton' || firstKey === 'bones' || (/\.json$/i.test(path) && hasAtlas());
    return isSkeleton
      ? { kind: 'skeleton', version: undefined, binary, slots: [], nests: [], regions: [] }
      : undefined;
  }
}
