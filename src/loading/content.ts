/** Reads UTF-8, or UTF-16 with a byte order mark. With `fatal`, any other bytes throw. */
export function decodeText(bytes: Uint8Array, fatal = false): string {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  return new TextDecoder(encoding, { fatal }).decode(bytes);
}

/** Enough of a file to tell what it is, and which Spine exported it. */
export const HEAD_BYTES = 512;

export function headOf(bytes: Uint8Array): string {
  return decodeText(bytes.subarray(0, HEAD_BYTES)).trimStart();
}

export function isHtml(bytes: Uint8Array): boolean {
  return /^(<\?xml[^>]*>\s*)?(<!--[^]*?-->\s*)?<(!doctype html|html|head|body|meta|title|script|h1)\b/i.test(
    headOf(bytes),
  );
}

export function isImage(bytes: Uint8Array): boolean {
  const signature = String.fromCharCode(...bytes.subarray(0, 12));
  return /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF[^]{4}WEBP|[^]{4}ftypavi[fs])/.test(signature);
}

/** An empty zip starts with other bytes than one that holds files. */
export const isZip = (bytes: Uint8Array) => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

/** The cause and the remedy, for a file that no reader could use. */
export function flawOf(bytes: Uint8Array): string | undefined {
  const head = headOf(bytes);
  if (!head && bytes.length <= HEAD_BYTES) return 'is empty. Export or upload it again.';
  if (head.startsWith('version https://git-lfs')) {
    return 'is a Git LFS pointer, not the file itself. Run "git lfs pull" before building or deploying.';
  }
  if (/^\0?([\t-~]\0){2}/.test(head)) return 'is UTF-16 with no byte order mark. Save it as UTF-8.';
  if (bytes[0] === 0x1f && bytes[1] === 0x8b && bytes[2] === 8) {
    return 'is still gzipped. Serve it with "Content-Encoding: gzip", or unpack it.';
  }
  return isZip(bytes) ? 'is a zip archive. Unpack it, and name the file inside.' : undefined;
}

/** Ends the error for a file of the wrong kind, until `explainFailure` says what the file is. */
export const UNREADABLE = 'could not be read. Export it again.';
