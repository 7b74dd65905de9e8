import { headOf, isImage } from '../loading/content.js';
import { CountedCache } from '../loading/counted-cache.js';
import type { Lease } from '../loading/lease.js';
import { loadFile, type LoadedFile } from '../loading/load-file.js';
import { LoadGroup } from '../loading/load-group.js';
import { loadImage } from '../loading/load-image.js';
import type { LoadOptions } from '../loading/options.js';
import { absoluteUrl } from '../loading/urls.js';
import { loadChunk } from '../shared/errors.js';
import { SpriteSheet } from './sprite-sheet.js';

const sheets = /* @__PURE__ */ new CountedCache<SpriteSheet>();

/** Fetches and reads a sheet once, however many hold it: an image, or a packer's JSON with all that it names. */
export async function loadSheet(src: string, options: LoadOptions = {}): Promise<Lease<SpriteSheet>> {
  const url = absoluteUrl(src);
  return sheets.acquire([url], options, async (shared, scope) => {
    const group = new LoadGroup(shared, scope);
    const lease = await group.track((tracked) => loadFile(url, tracked));
    try {
      if (isJson(lease.value)) {
        const { loadPackedSheet } = await loadChunk('packed sheets', import('./load-packed-sheet.js'));
        return await loadPackedSheet({ url, file: lease.value }, group);
      }
      const image = await scope.hold(loadImage(url, group.options));
      return new SpriteSheet(url, [{ image, resolution: 1 }]);
    } finally {
      lease.release();
    }
  });
}

/** Goes by content. The name counts only so that a broken `.json` is reported as a sheet and not as an image. */
function isJson({ bytes, name }: LoadedFile): boolean {
  return !isImage(bytes) && (/^[{[]/.test(headOf(bytes)) || /\.json$/i.test(name));
}
