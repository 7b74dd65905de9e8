import type { FoundFile } from '../../loading/load-file.js';
import { fileNameOf, isOpaque, siblingUrl, splitFileName } from '../../loading/urls.js';
import type { Catalog } from './catalog.js';

const SETTINGS_FOLDERS = ['', 'settings/', '../settings/'];

/** A project known by its root skeleton alone. The others lie beside it, and have its extension. */
export function folderCatalog({ url, file }: FoundFile, root: string | undefined): Catalog {
  const [ownId, extension] = isOpaque(url) ? [root ?? 'root', ''] : splitFileName(fileNameOf(url));
  const bases = file.bases(url).filter((base) => !isOpaque(base));
  const guess = (paths: string[]) => ({
    urls: bases.flatMap((base) => paths.map((path) => siblingUrl(base, path))),
    required: false,
  });
  const [folder] = guess(['']).urls;
  // As in `spine/root/root.json`, which suggests `spine/hero/hero.json`.
  const hasOwnFolder = folder !== undefined && fileNameOf(folder) === ownId;

  return {
    root: root ?? ownId,
    base: folder ?? siblingUrl(url, ''),
    listed: [ownId],
    skeleton(id) {
      if (id === ownId) return { urls: [url], required: true };
      // An id is a file's name: a slot cannot send us to another folder.
      if (/[/\\]|^\.*$/.test(id)) return guess([]);
      return guess(hasOwnFolder ? [`../${id}/${id}${extension}`, id + extension] : [id + extension]);
    },
    atlases: () => [],
    settings: (name) => guess(SETTINGS_FOLDERS.map((path) => `${path}${name}.json`)),
    assets: () => [],
  };
}
