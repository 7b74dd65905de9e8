import { splitFileName, withoutFolder } from '../urls.js';

/** With its closing slash. Empty for a file at the top. */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);

/** `art/hero.skel.bytes` gives `hero`. */
export const stemOf = (path: string) => splitFileName(withoutFolder(path))[0];

/** `hero-pro.json`, `hero-ess.skel` and `hero-pma.atlas` are all of the family `hero`. */
export const familyOf = (path: string) => stemOf(path).replace(/(-pro|-ess)?(-pma)?$/i, '');

export const isSameFamily = (a: string, b: string) =>
  folderOf(a) === folderOf(b) && fold(familyOf(a)) === fold(familyOf(b));

export const isImagePath = (path: string) => /\.(png|webp|avif|jpe?g|gif)$/i.test(path);

/** A name as the disks of Windows and macOS compare it. */
export const fold = (name: string) => name.normalize().toLowerCase();

/** How many folders lie on the way from one file to another. */
export function distance(from: string, to: string): number {
  const [a, b] = [from.split('/').slice(0, -1), to.split('/').slice(0, -1)];
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return a.length + b.length - 2 * shared;
}

/** Sorts a copy by some ranks, lowest first. A later rank breaks the ties of an earlier one. */
export function ranked<Item>(items: readonly Item[], ranksOf: (item: Item) => (number | boolean)[]): Item[] {
  return items
    .map((item) => ({ item, ranks: ranksOf(item).map(Number) }))
    .sort((a, b) => a.ranks.reduce((order, rank, at) => order || rank - (b.ranks[at] ?? 0), 0))
    .map(({ item }) => item);
}
