// Aseprite can put several files on one sheet. It then lists their tags in turn, each counting from its own file's
// first frame, and nothing says which file a tag is of. This infers it from the frames' names and the tags' order.
import { numberOf } from './frames.js';
import { LAST_NUMBER, lastNumberIn } from './numbered-clips.js';
import type { Tag } from './packed-page.js';

/** The frames that came from one file, and the tags that count within them. */
interface SourceFile {
  title: string;
  start: number;
  names: string[];
  tags: Tag[];
}

const wordsOf = (text: string) =>
  ` ${text
    .toLowerCase()
    .replace(/[\s_:./#-]+/g, ' ')
    .trim()} `;

/** By default a frame is named `title (layer) #tag 0.aseprite`, with the middle parts only if the export is split. */
function sourceFilesOf(names: readonly string[]): SourceFile[] {
  const files: SourceFile[] = [];
  names.forEach((name, start) => {
    const before = names[start - 1] ?? '';
    const stem = name.replace(LAST_NUMBER, '');
    const title = stem.replace(/ [(#].*|[\s_:-]*(\.[a-z]+)?$/i, '');
    const startsOver = stem === before.replace(LAST_NUMBER, '') && lastNumberIn(name) <= lastNumberIn(before);
    if (title !== files.at(-1)?.title || startsOver) files.push({ title, start, names: [], tags: [] });
    files.at(-1)?.names.push(name);
  });
  return files;
}

/** The file with the longest title that is part of the tag's name, as `--tagname-format {title}_{tag}` has it. */
function namedFile({ name }: Tag, files: readonly SourceFile[]): SourceFile | undefined {
  const named = files.filter(({ title }) => wordsOf(String(name)).includes(wordsOf(title)));
  return named.sort((a, b) => b.title.length - a.title.length)[0];
}

/** Within a file, tags are listed by their first frame, and the longer first. */
function follows(tag: Tag, before: Tag | undefined, mayShareStart: boolean): boolean {
  if (!before) return true;
  const step = numberOf(tag.from) - numberOf(before.from);
  return step > 0 || (mayShareStart && step === 0 && numberOf(tag.to) < numberOf(before.to));
}

/** Empty frames may have been left out, so the last one's number counts too. */
const holds = ({ names }: SourceFile, { to }: Tag) =>
  numberOf(to) < names.length || numberOf(to) <= lastNumberIn(names.at(-1) ?? '');

/** Gives each file its tags, or `undefined` if some tag fits none. */
function assignTags(tags: readonly Tag[], names: readonly string[], mayShareStart: boolean) {
  const files = sourceFilesOf(names);
  let current = 0;
  for (const tag of tags) {
    const named = namedFile(tag, files.slice(current));
    const fits = (file: SourceFile) => holds(file, tag) && follows(tag, file.tags.at(-1), mayShareStart);
    current = files.findIndex((file, at) => (named ? file === named : at >= current && fits(file)));
    const file = files[current];
    if (!file) return undefined;
    // Frames that are named after their tag are the whole tag, wherever the tag starts in its file.
    const isAllOfIt = named && numberOf(tag.to) - numberOf(tag.from) + 1 === file.names.length;
    file.tags.push(isAllOfIt ? { ...tag, from: 0, to: file.names.length - 1 } : tag);
  }
  return files;
}

/** A sheet's frames and tags by source file. If the tags count through the whole sheet, the sheet is one source. */
export function splitBySourceFile(tags: readonly Tag[], names: string[]): SourceFile[] {
  const whole = [{ title: '', start: 0, names, tags: [...tags] }];
  const files = tags.length ? sourceFilesOf(names) : [];
  if (files.length < 2) return whole;

  const named = tags.flatMap((tag) => {
    const file = namedFile(tag, files);
    return file ? { ...file, from: numberOf(tag.from) } : [];
  });
  const liesInItsFile = named.every(({ from, start, names }) => from >= start && from < start + names.length);
  const isInOrder = tags.every((tag, at) => follows(tag, tags[at - 1], false));
  if (liesInItsFile && (isInOrder || named.some(({ start }) => start))) return whole;
  return assignTags(tags, names, false) ?? assignTags(tags, names, true) ?? whole;
}
