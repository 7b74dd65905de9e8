import { posix } from 'node:path';
import { AUDIO_FILE } from '../../src/layout/sounds/sound-loader.js';
import { fold, folderOf } from '../../src/loading/folder/paths.js';
import { assetsOf } from '../../src/loading/manifest.js';
import { bareName, withoutQuery } from '../../src/loading/urls.js';
import type { ImageTexture } from '../../src/renderers/no-pixi/texture.js';
import type { OpenInput } from '../files/inputs.js';
import type { Bytes, Files } from '../files/trees.js';
import { exportsOf } from '../headless/scene.js';
import { readSkeleton } from '../headless/takes.js';
import { bytesOf } from './plan.js';

const ATLAS = /\.atlas(\.txt)?$/i;
/** Where a layout with no manifest looks for a sound by its event's name. */
const SOUND_FOLDERS = ['sounds/', '../sounds/'];

/** The folder that a scene's paths start from. */
export const baseOf = ({ content, folder, path }: OpenInput) =>
  content.kind === 'layout' ? folder.pathOf(content.value.base) : folderOf(path);

/** The skeletons, atlases and pages that an input loaded, which are written anew. */
async function replacedIn({ content, folder, files, found }: OpenInput): Promise<Set<string>> {
  const paths = [...[...files.keys()].filter((path) => ATLAS.test(path)), ...(found?.atlases ?? [])];
  for (const loaded of exportsOf(content).values()) {
    const textures = Object.values((await readSkeleton(loaded)).source.textures) as ImageTexture[];
    const urls = [loaded.url, ...textures.flatMap(({ source }) => source.options.file?.url ?? [])];
    paths.push(...urls.map((url) => folder.pathOf(url)));
  }
  return new Set(paths);
}

/** The sounds that events may ask for. They load when first played, so they are not among the input's files. */
export function soundsOf(input: OpenInput): Files {
  const { content, folder, files, project } = input;
  const base = baseOf(input);
  const from = (path: string) => posix.join(base, withoutQuery(path));
  const manifest = content.kind === 'layout' ? content.value.manifest : undefined;
  const listed = (manifest ? assetsOf(manifest) : []).flatMap(({ sources }) => sources);
  // A name is stored as text in a `.skel` too.
  const text = Array.from(exportsOf(content).values(), ({ url }) =>
    Buffer.from(files.get(folder.pathOf(url)) as Bytes).toString(),
  ).join();
  const mayHaveSounds = content.kind === 'layout' || /\.(mp3|wav|ogg|m4a|webm)\b/i.test(text);
  const folders = [base, ...(content.kind === 'layout' ? SOUND_FOLDERS.map(from) : [])];
  const named = (mayHaveSounds ? project.tree.list() : []).filter(
    (path) =>
      folders.some((each) => path.startsWith(each)) &&
      AUDIO_FILE.test(path) &&
      fold(text).includes(fold(bareName(path))),
  );
  const paths = [...listed.filter((path) => AUDIO_FILE.test(path)).map(from), ...named];
  return new Map(
    paths.filter((path) => project.tree.has(path)).map((path) => [path, project.tree.read(path) as Bytes]),
  );
}

/**
 * What a scene needs besides its skeletons and their images: sounds, and a layout's settings, fonts and particle
 * textures, all as they are. A manifest is written anew, and lists those and the paths in `written`.
 */
export async function companionsOf(
  input: OpenInput,
  written: readonly string[],
): Promise<{ files: Files; manifest?: string }> {
  const { content } = input;
  const base = baseOf(input);
  const replaced = await replacedIn(input);
  const others = content.kind === 'layout' ? [...input.files].filter(([path]) => !replaced.has(path)) : [];
  const files: Files = new Map([...others, ...soundsOf(input)]);
  if (content.kind !== 'layout' || !content.value.manifest) return { files };

  files.delete(input.path);
  const paths = written.map((path) => path.slice(base.length));
  const bundles = new Map([['default', paths.map((path) => ({ alias: [path], src: [path] }))]]);
  for (const { bundle, aliases, sources } of assetsOf(content.value.manifest)) {
    const src = sources.filter((path) => files.has(posix.join(base, withoutQuery(path))));
    if (src.length) bundles.set(bundle, [...(bundles.get(bundle) ?? []), { alias: aliases, src }]);
  }
  const manifest = `${folderOf(base)}manifest.json`;
  const json = { bundles: Array.from(bundles, ([name, assets]) => ({ name, assets })) };
  return { files: files.set(manifest, bytesOf(JSON.stringify(json))), manifest };
}
