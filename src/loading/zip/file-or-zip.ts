import { lazy } from '../../shared/lazy.js';
import { isZip } from '../content.js';
import type { SceneKind } from '../folder/scenes.js';
import type { Lease } from '../lease.js';
import { LoadedFile } from '../load-file.js';
import type { LoadOptions } from '../options.js';
import { absoluteUrl, fileNameOf, isZipUrl } from '../urls.js';

export const zips = lazy('zips', () => import('./load-from-zip.js'));

/** Has `load` read `src`, or if that is a zip, the scene within it. */
export async function fileOrZip<Value, Options extends LoadOptions>(
  src: string,
  kind: SceneKind,
  options: Options,
  load: (src: string, options: Options) => Promise<Lease<Value>>,
): Promise<Lease<Value>> {
  let fetched: unknown;
  try {
    if (!isZipUrl(src) && !zips.module?.isOpen(src)) return await load(src, options);
  } catch (error) {
    // A signed link or a `blob:` URL has no extension, and only its bytes tell.
    fetched = (error as Error | undefined)?.cause;
    const isOwn = fetched instanceof LoadedFile && fetched.name === fileNameOf(absoluteUrl(src));
    if (!isOwn || !isZip((fetched as LoadedFile).bytes)) throw error;
  }
  return (await zips.load()).loadFromZip(src, kind, options, load, fetched as LoadedFile | undefined);
}
