import { likelyAtlases, namedAtlases } from './atlas-names.js';
import { decodeText } from './content.js';
import { speculative, type Scope } from './lease.js';
import type { ExportOptions } from './load-export.js';
import { loadFile } from './load-file.js';
import { absoluteUrl, namedUrl } from './urls.js';

/** Starts on an export's files while the code that reads them is still on its way, and holds them for `scope`. */
export function prefetchExport(src: string, options: ExportOptions, scope: Scope): void {
  const fetch = (url: string) =>
    speculative(scope.hold(loadFile(url, { ...options, onProgress: undefined })));
  const url = absoluteUrl(src);
  const atlases = options.atlas ? namedAtlases(url, options.atlas) : likelyAtlases(url);
  void fetch(url);

  async function fetchPage(atlas: ReturnType<typeof fetch>): Promise<void> {
    const file = await atlas;
    const text = decodeText(file.bytes).trim();
    // Of several pages only some may be needed, and a page that is given or resolved lies elsewhere.
    const isPlain = text.match(/^\s*filter:/gm)?.length === 1 && !options.pages && !options.resolveUrl;
    if (isPlain && !scope.signal.aborted) void fetch(namedUrl(file.url, text.split(/\s*[\r\n]/, 1).join()));
  }
  // All the names are asked for at once, and the first that is there counts.
  const [first, second] = atlases.map(fetch);
  if (first) void speculative(fetchPage(first.catch((error: Error) => second ?? Promise.reject(error))));
}
