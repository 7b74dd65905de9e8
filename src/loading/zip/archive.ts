import { unzipSync, type UnzipFileFilter, type UnzipFileInfo } from 'fflate/browser';
import { clauseOf, type ErrorCode } from '../../shared/errors.js';
import { enforceFileSize } from '../../shared/limits.js';
import { isZip } from '../content.js';
import type { FileTree } from '../folder/folder.js';
import { fold } from '../folder/paths.js';
import type { LoadedFile } from '../load-file.js';

/** Folders, hidden files, and the resource forks that macOS adds under the names of the real files. */
const IGNORED = /\/$|(^|\/)(__MACOSX\/|\.)/;
const FLAGS_AT = 6;
const IS_ENCRYPTED = 1;

/** macOS writes names in UTF-8 and does not say so, and some tools for Windows write backslashes. */
function pathOfEntry(name: string): string {
  let text = name;
  try {
    text = decodeURIComponent(escape(name));
  } catch {
    // The name was decoded already, or is in some other encoding.
  }
  return text.replaceAll('\\', '/').replace(/^(\.?\/)+/, '');
}

const unpackedSize = ({ compression, size, originalSize }: UnzipFileInfo) =>
  compression ? originalSize : size;

/** The files of a zip. Only those that are read are unpacked. */
export class Archive implements FileTree {
  readonly #file: LoadedFile;
  readonly #code: ErrorCode;
  /** By folded path. */
  readonly #entries = new Map<string, { name: string; path: string; size: number; isCounted?: boolean }>();
  #unpackedBytes = 0;

  /** `code` is that of the error for a file that is no zip, or a broken one. */
  constructor(file: LoadedFile, code: ErrorCode) {
    this.#file = file;
    this.#code = code;
    if (!isZip(file.bytes)) {
      file.check(code);
      throw file.error(
        code,
        'is not a zip archive, though it is named as one. Zip the files again, as a .zip.',
      );
    }
    this.#unzip((info) => {
      const [{ name }, path, size] = [info, pathOfEntry(info.name), unpackedSize(info)];
      if (!IGNORED.test(path)) this.#entries.set(fold(path), { name, path, size });
      return false;
    });
    if (this.#entries.size && (file.bytes[FLAGS_AT] ?? 0) & IS_ENCRYPTED) throw this.#unreadable();
  }

  list(): string[] {
    return Array.from(this.#entries.values(), ({ path }) => path).sort();
  }

  has(path: string): boolean {
    return this.#entries.has(fold(path));
  }

  read(path: string): Uint8Array<ArrayBuffer> | undefined {
    const entry = this.#entries.get(fold(path));
    if (!entry) return undefined;
    // The stated size is all that is allocated, so an entry that understates it cannot take more.
    const total = this.#unpackedBytes + (entry.isCounted ? 0 : entry.size);
    enforceFileSize(total, `${this.#file.name}, once unpacked,`, this.#file.url);
    this.#unpackedBytes = total;
    entry.isCounted = true;
    let isFound = false;
    // A second entry of the same name has not been counted.
    return this.#unzip(
      (info) => !isFound && (isFound = info.name === entry.name && unpackedSize(info) === entry.size),
    )[entry.name];
  }

  #unzip(filter: UnzipFileFilter): Record<string, Uint8Array<ArrayBuffer>> {
    try {
      return unzipSync(this.#file.bytes, { filter });
    } catch (cause) {
      throw this.#unreadable(cause);
    }
  }

  #unreadable(cause?: unknown): Error {
    const why = cause ? `it is cut off, damaged or has a password (${clauseOf(cause)})` : 'it has a password';
    const flaw = `cannot be unpacked: ${why}. Zip the files again, with the usual compression and no password.`;
    return this.#file.error(this.#code, flaw, cause);
  }
}
