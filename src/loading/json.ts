/** Where text stops being JSON. Browsers' own messages differ, and often give no position. */
export interface JsonFault {
  line: number;
  column: number;
  /** The cause and the remedy. */
  advice: string;
}

const SPACE = /[ \t\r\n]*/y;
const LITERAL = /true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?/y;
const PLAIN_CHARACTERS = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(["\\/bfnrt]|u[\da-fA-F]{4})/y;

/** The first fault in text that `JSON.parse` refused. */
export function findJsonFault(text: string): JsonFault {
  let index = 0;
  const skip = (pattern: RegExp) => {
    pattern.lastIndex = index;
    const matched = pattern.test(text);
    if (matched) index = pattern.lastIndex;
    return matched;
  };
  const take = (character: string) => {
    skip(SPACE);
    if (text[index] !== character) return false;
    index++;
    return true;
  };
  const closeString = () => {
    do skip(PLAIN_CHARACTERS);
    while (skip(ESCAPE));
    return text[index] === '"' && take('"');
  };
  const IN_STRING = 'a closing quote, with every backslash and line break before it escaped';

  /** What should stand at `index`. A loop, so that no depth of nesting overflows the stack. */
  function scan(): string {
    const closers: string[] = [];
    for (;;) {
      if (closers.at(-1) === '}') {
        if (!take('"')) return 'a name in double quotes';
        if (!closeString()) return IN_STRING;
        if (!take(':')) return '":"';
      }
      const closer = take('{') ? '}' : take('[') ? ']' : undefined;
      if (closer) {
        if (!take(closer)) {
          closers.push(closer);
          continue;
        }
      } else if (take('"')) {
        if (!closeString()) return IN_STRING;
      } else if (!skip(LITERAL)) return 'a value';

      while (closers.length && take(closers.at(-1) ?? '')) closers.pop();
      skip(SPACE);
      if (!closers.length) return 'the end of the file';
      if (!take(',')) return `"," or "${closers.at(-1)}"`;
    }
  }

  const expected = scan();
  const before = text.slice(0, index);
  const lines = before.split(/\r\n?|\n/);
  const advice = adviceOn(before, text.slice(index), expected);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, advice };
}

function adviceOn(before: string, rest: string, expected: string): string {
  if (/^[\w.\\+-]{0,6}$/.test(rest.trim()) && !expected.includes('the end')) {
    return 'it ends too early. It was probably cut off: export or upload it again.';
  }
  if (/^[}\]]/.test(rest) && before.trimEnd().endsWith(',')) return 'remove the comma before the bracket.';
  if (/^\/[/*]/.test(rest)) return 'JSON has no comments. Remove this one.';
  return `found ${JSON.stringify(rest.slice(0, 12))} where it needs ${expected}. Correct it, or export it again.`;
}
