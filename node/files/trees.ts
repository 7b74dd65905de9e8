import { existsSync, readFileSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { FileTree } from '../../src/loading/folder/folder.js';
import { enforceFileSize } from '../../src/shared/limits.js';

export type Bytes = Uint8Array<ArrayBuffer>;
/** By path. */
export type Files = Map<string, Bytes>;

/** Listing stops here, so that a search of a huge folder, such as a home folder, still ends. */
const MOST_LISTED = 50_000;

export const treeOf = (files: Files): FileTree => ({
  list: () => [...files.keys()],
  has: (path) => files.has(path),
  read: (path) => files.get(path),
});

/** A tree that also notes each file that is read in `files`. */
export const recorded = (tree: FileTree, files: Files): FileTree => ({
  list: () => tree.list(),
  has: (path) => tree.has(path),
  read(path) {
    const bytes = files.get(path) ?? tree.read(path);
    if (bytes) files.set(path, bytes);
    return bytes;
  },
});

/** A path of the disk as a tree has it: absolute, with slashes, and with none at its start. */
export const treePathOf = (path: string) => resolve(path).replaceAll(sep, '/').replace(/^\//, '');
export const diskPathOf = (path: string) => resolve(/^\w:/.test(path) && sep === '\\' ? path : `/${path}`);

function statsOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

interface DiskOptions {
  /** A folder that is not listed. */
  skipped?: string;
  /** Reads no hidden file, and none outside the folder, even through a link. */
  isSealed: boolean;
}

/** Reads any file of the disk, and lists those under one folder, shallowest first. */
export function diskTree(folder: string, { skipped, isSealed }: DiskOptions): FileTree {
  const [top, unlisted] = [resolve(folder), skipped && resolve(skipped)];
  let paths: string[] | undefined;

  function has(path: string): boolean {
    const file = diskPathOf(path);
    if (!statsOf(file)?.isFile()) return false;
    const within = isSealed ? relative(realpathSync(top), realpathSync(file)) : '';
    // `..` starts with a dot too.
    return !isAbsolute(within) && !/(^|[/\\])\./.test(within);
  }

  function scan(): string[] {
    const [files, folders]: [string[], string[]] = [[], [top]];
    for (const parent of folders) {
      if (files.length + folders.length > MOST_LISTED) break;
      for (const entry of entriesOf(parent)) {
        const path = join(parent, entry.name);
        if (/^(\.|node_modules$|__MACOSX$)/.test(entry.name) || path === unlisted) continue;
        if (entry.isDirectory()) folders.push(path);
        else if (has(treePathOf(path))) files.push(treePathOf(path));
      }
    }
    return files;
  }

  function read(path: string): Bytes | undefined {
    if (!has(path)) return undefined;
    const file = diskPathOf(path);
    enforceFileSize(statSync(file).size, file);
    return new Uint8Array(readFileSync(file));
  }

  return { list: () => (paths ??= scan()), has, read };
}

function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Where to look for the parts of a file: the package or repository that it is in, or else the folder above its own. */
export function projectOf(file: string): string {
  const own = dirname(resolve(file));
  const isShared = (folder: string) => [homedir(), tmpdir(), dirname(folder)].includes(folder);
  for (let folder = own; !isShared(folder); folder = dirname(folder)) {
    if (['package.json', '.git'].some((name) => existsSync(join(folder, name)))) return folder;
  }
  return isShared(own) || isShared(dirname(own)) ? own : dirname(own);
}
