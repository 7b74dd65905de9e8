import type { SkelReader } from '../versions/skel-reader.js';
import { compareMinors } from '../versions/skeleton-version.js';

export const FLOAT = 4;

/** What a `.skel` of Spine 3.8 or later has before its bones. */
export interface SkelHeader {
  /** Of the setup pose. */
  width: number;
  /** Whether it has the data that only the editor needs. */
  forEditor: boolean;
  imagesPath: string | undefined;
  /** The names of its attachments and their images, among others. */
  strings: string[];
}

export function readSkelHeader(input: SkelReader, minor: string): SkelHeader {
  const isFrom = (first: string) => compareMinors(minor, first) >= 0;
  if (isFrom('4.0')) input.skip(8);
  else input.text();
  input.text();
  input.skip(2 * FLOAT);
  const width = input.float();
  input.skip((isFrom('4.2') ? 2 : 1) * FLOAT);
  const forEditor = input.flag();
  if (forEditor) input.skip(FLOAT);
  const [imagesPath] = forEditor ? [input.text(), input.text()] : [];
  return { width, forEditor, imagesPath, strings: input.list(() => input.text() ?? '') };
}
