import type { Folder } from '../folder/folder.js';
import { familyOf, fold, folderOf, isImagePath, stemOf } from '../folder/paths.js';
import { scenesAmong, type Scene, type SceneKind } from '../folder/scenes.js';
import type { LoadedFile } from '../load-file.js';

export const TAGS: Record<SceneKind, string> = {
  layout: 'spine-layout',
  skeleton: 'spine-anim',
  sheet: 'sprite-anim',
};
const MOST_NAMED = 12;

export const faultCodeOf = (kind: SceneKind) => (kind === 'sheet' ? 'bad-sheet' : 'bad-skeleton');

/** The same for the files of one thing: JSON and binary, `-pro` and `-ess`, a multipack's parts, each resolution. */
function subjectOf({ kind, path }: Scene): string {
  const family = familyOf(path);
  return fold(folderOf(path) + (kind === 'sheet' ? family.replace(/(-\d+)?(@[\d.]+x)?$/, '') : family));
}

/** Whether a scene's path ends in a name, with or without the extension. */
const isCalled = (name: string, { path }: Scene, shorten = stemOf) =>
  [path, folderOf(path) + shorten(path)].some((form) => fold(`/${form}`).endsWith(fold(`/${name}`)));

function called(name: string, scenes: readonly Scene[]): Scene[] {
  const exact = scenes.filter((scene) => isCalled(name, scene));
  return exact.length ? exact : scenes.filter((scene) => isCalled(name, scene, familyOf));
}

/** The shortest names that tell some scenes apart. */
function namesOf(scenes: readonly Scene[]): string {
  const paths = [...new Set(scenes.map(({ path }) => folderOf(path) + stemOf(path)))];
  const short = paths.map((path) => path.slice(folderOf(path).length));
  const names = (new Set(short).size === paths.length ? short : paths).map((name) => `"#${name}"`);
  return names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ' and more' : '');
}

/** Any skeleton can be a layout's root, and any image a sheet. */
function standInsFor(kind: SceneKind, scenes: readonly Scene[], folder: Folder): Scene[] {
  if (kind === 'layout') return scenes.filter((scene) => scene.kind === 'skeleton');
  const images = kind === 'sheet' ? folder.tree.list().filter(isImagePath) : [];
  return images.map((path) => ({ kind, path }));
}

/** The scene of a zip that an element shows: the one with a `name`, or else its only one, or the one named like the zip. */
export async function chooseScene(
  zip: LoadedFile,
  folder: Folder,
  kind: SceneKind,
  name: string,
): Promise<Scene> {
  const all = scenesAmong(await folder.entries());
  const own = all.filter((scene) => scene.kind === kind);
  const standIns = kind === 'sheet' && all.length && !name ? [] : standInsFor(kind, all, folder);
  const scenes = own.length ? own : standIns;
  const [first] = scenes;
  if (!first) {
    const isProject = folder.tree.list().some((path) => /\.spine$/i.test(path));
    const remedy = all[0]
      ? `It has a ${all[0].kind}, which <${TAGS[all[0].kind]}> shows.`
      : `Zip the files that ${kind === 'sheet' ? 'the packer' : 'Spine'} exports${isProject ? ', and not its project' : ''}.`;
    throw zip.error(faultCodeOf(kind), `holds no ${kind}. ${remedy}`);
  }
  // A manifest comes first, and lists the roots that follow it.
  const isManifest = first.kind === 'layout' && 'root' in first;
  const isOne = (some: Scene[]) => new Set(some.map(subjectOf)).size === 1;
  const choices = name
    ? [called(name, own), called(name, standIns)]
    : [
        isManifest ? scenes.filter((scene) => 'root' in scene) : scenes,
        called(stemOf(zip.name), scenes),
        called('root', kind === 'layout' ? scenes : []),
      ];
  const [chosen] = choices.find(isOne) ?? [];
  if (chosen) return chosen;

  const among = choices.find(({ length }) => length);
  if (!among)
    throw zip.error('not-found', `holds no ${kind} "${name}". End its URL with one of ${namesOf(scenes)}.`);
  throw zip.error(faultCodeOf(kind), `holds several ${kind}s. End its URL with one of ${namesOf(among)}.`);
}
