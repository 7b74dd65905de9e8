import type { LoadOptions } from '../options.js';
import { zips } from './file-or-zip.js';
import type { ZipScene } from './load-from-zip.js';

/** The layouts, skeletons and sheets in a zip, the likeliest first. Rejects for a file that cannot be unpacked. */
export async function identifyZip(src: string, options: LoadOptions = {}): Promise<ZipScene[]> {
  return (await zips.load()).scenesOfZip(src, options);
}
