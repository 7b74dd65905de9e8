import { lazy } from '../shared/lazy.js';
import type { LoadedFile } from './load-file.js';

const otherFormats = lazy('explaining files of other kinds', () => import('./other-formats.js'));

/** Runs a reader. If the file turns out to be of another `kind`, the error says what the file is. */
export async function readAs<T>(
  file: LoadedFile,
  kind: 'a Spine skeleton' | 'a Spine atlas' | 'a sprite sheet' | 'an image',
  read: (file: LoadedFile) => T | Promise<T>,
): Promise<T> {
  try {
    return await read(file);
  } catch (error) {
    const formats = await otherFormats.load().catch(() => undefined);
    throw formats?.explainFailure(file, kind, error) ?? error;
  }
}
