import type { LoadedFile } from './load-file.js';

/** Runs a reader. If that fails on a file of another tool, the error names the tool. `kind` is what was expected. */
export async function readAs<T>(
  file: LoadedFile,
  kind: string,
  read: (file: LoadedFile) => T | Promise<T>,
): Promise<T> {
  try {
    return await read(file);
  } catch (error) {
    const formats = await import('./other-formats.js').catch(() => undefined);
    throw formats?.explainFailure(file, kind, error) ?? error;
  }
}
