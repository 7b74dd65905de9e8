import { headOf, isImage } from '../loading/content.js';
import { CountedCache } from '../loading/counted-cache.js';
import type { Lease } from '../loading/lease.js';
import { loadFile, type LoadedFile } from '../loading/load-file.js';
import { LoadGroup } from '../loading/load-group.js';
import { loadImage } from '../loading/load-image.js';
import type { LoadOptions } from '../loading/options.js';
import { absoluteUrl, type PageUrls } from '../loading/urls.js';
import { lazy } from '../shared/lazy.js';
import { fileOrZip } from '../loading/zip/file-or-zip.js';
import { SpriteSheet } from './sprite-sheet.js';

const packedSheets = lazy('packed sheets', () => import('./load-packed-sheet.js'));

export interface SheetOptions extends LoadOptions {
  /** A packed sheet's image, in place of the first that it names. */
  image?: string;
  pages?: PageUrls;
}

const sheets = /* @__PURE__ */ new CountedCache<SpriteSheet>();

/** Fetches and reads a sheet once, however many hold it: an image, or a packer's file with all that it names. */
export function loadSheet(src: string, options: SheetOptions = {}): Promise<Lease<SpriteSheet>> {
  return fileOrZip(src, 'sheet', options, loadSheetFiles);
}

async function loadSheetFiles(src: string, options: SheetOptions): Promise<Lease<SpriteSheet>> {
  const url = absoluteUrl(src);
  const given = { image: options.image || undefined, pages: options.pages };
  return sheets.acquire([url, given], options, async (shared, scope) => {
    const group = new LoadGroup(shared, scope);
    const lease = await group.track((tracked) => loadFile(url, tracked));
    try {
      if (isPacked(lease.value)) {
        const { loadPackedSheet } = await packedSheets.load();
        return await loadPackedSheet({ url, file: lease.value }, given, group);
      }
      const image = await scope.hold(loadImage(url, group.options));
      return new SpriteSheet(url, [{ image, resolution: 1 }]);
    } finally {
      lease.release();
    }
  });
}

/** Goes by content. The name counts only so that a broken sheet is reported as one, and not as an image. */
function isPacked({ bytes, name }: LoadedFile): boolean {
  const head = headOf(bytes);
  if (isImage(bytes) || head.includes('<svg')) return false;
  return (
    /^([{[<]|bplist)|[\r\n]\s*(size|format|filter|bounds)\s*:/.test(head) ||
    /\.(json|xml|plist|atlas)$/i.test(name)
  );
}
