function encodingOf([first, second, third, fourth]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0)) return 'utf-16be';
  return 'utf-8';
}

/**
 * Text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, or else Windows' "ANSI".
 * With `partial`, the bytes may end in the middle of a character.
 */
export function decodeText(bytes: Uint8Array, { partial = false } = {}): string {
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes, { stream: partial });
  } catch {
    text = new TextDecoder('windows-1252').decode(bytes);
  }
  // A second mark, a DOS end-of-file or padding are left by tools, and are never content.
  let end = text.length;
  while (text[end - 1] === '\0' || text[end - 1] === '\x1a') end--;
  return text.slice(0, end).replace(/^\ufeff+/, '');
}
