import { parse, type ParseError } from 'jsonc-parser';

/** Says where text stops being JSON, and what to do. Browsers' own messages differ, and often give no position. */
export function describeJsonFault(text: string): string {
  const errors: ParseError[] = [];
  parse(text, errors, { disallowComments: true });
  const [{ offset, length }] = errors as [ParseError];
  const [before, rest] = [text.slice(0, offset), text.slice(offset).trimEnd()];
  const lines = before.split(/\r\n?|\n/);
  const position = `at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;

  const isBracket = /^[}\]]/.test(rest);
  if (isBracket && before.trimEnd().endsWith(',')) return `${position}: remove the comma before the bracket.`;
  if (/^\/[/*]/.test(rest)) return `${position}: JSON has no comments. Remove this one.`;
  if (!isBracket && rest.length <= length)
    return `${position}: it was probably cut off. Export or upload it again.`;
  return `${position}: ${JSON.stringify(rest.slice(0, 12))} is not valid there. Correct it, or export it again.`;
}
