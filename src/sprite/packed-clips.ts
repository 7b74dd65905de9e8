import { fileNameOf, splitFileName } from '../loading/urls.js';
import { isSpineStageError, type SpineStageError } from '../shared/errors.js';
import { splitBySourceFile } from './aseprite-sources.js';
import { documentNumbers, readTag } from './aseprite-tags.js';
import { badSheet, type SheetClip } from './frames.js';
import { numberedClips } from './numbered-clips.js';
import type { PackedFile, PackedFrame } from './packed-page.js';

function readAnimation(
  url: string,
  name: string,
  list: unknown,
  indices: ReadonlyMap<unknown, number>,
): SheetClip {
  if (!Array.isArray(list))
    throw badSheet(url, `gives the animation "${name}" no list of frames. Export it again.`);
  const frames = list.map((frame) => {
    const index = indices.get(frame);
    if (index !== undefined) return index;
    throw badSheet(
      url,
      `has no frame ${JSON.stringify(frame)}, which its animation "${name}" uses. Export it again.`,
    );
  });
  return { frames };
}

/**
 * The files' animations and tags, and the errors of those that cannot be played. Throws if none can be. A sheet that
 * declares no clips gets one for each run of numbered frames.
 */
export function readPackedClips(
  sheetUrl: string,
  files: readonly PackedFile[],
  frames: readonly PackedFrame[],
) {
  const names = frames.map(({ name }) => name);
  // An animation gives a frame by its name, with or without the extension, or by its index.
  const indices = new Map<unknown, number>([
    ...names.map((_, index) => [index, index] as const),
    ...names.map((name, index) => [name.replace(/\.[a-z]+$/i, ''), index] as const),
    ...names.map((name, index) => [name, index] as const),
  ]);
  const clips = new Map<string, SheetClip>();
  const faults: SpineStageError[] = [];

  function add(read: () => [string, SheetClip], { replaces }: { replaces: boolean }): void {
    try {
      const [name, clip] = read();
      if (clip.frames.length && (replaces || !clips.has(name))) clips.set(name, clip);
    } catch (error) {
      if (!isSpineStageError(error)) throw error;
      faults.push(error);
    }
  }

  for (const { url, animations = [], tags = [] } of files) {
    for (const [name, list] of animations)
      add(() => [name, readAnimation(url, name, list, indices)], { replaces: false });
    const sources = splitBySourceFile(tags, names);
    for (const source of sources) {
      const numbers = documentNumbers(url, source.tags, source.names);
      for (const tag of source.tags) {
        const sharers = sources.filter((other) => other.tags.some(({ name }) => name === tag.name));
        const read = (prefix: string): [string, SheetClip] => {
          const [name, clip] = readTag(url, tag, source.names.length, numbers);
          return [prefix + name, { ...clip, frames: clip.frames.map((index) => source.start + index) }];
        };
        // A name that several files use means the first one's tag, and each also goes by its file's title.
        if (source === sharers[0]) add(() => read(''), { replaces: true });
        if (sharers.length > 1) add(() => read(`${source.title || source.start}_`), { replaces: true });
      }
    }
  }
  if (faults[0] && !clips.size) throw faults[0];
  return {
    clips: clips.size ? clips : numberedClips(frames, splitFileName(fileNameOf(sheetUrl))[0]),
    faults,
  };
}
