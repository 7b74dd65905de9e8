import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isImage, isZip } from '../../src/loading/content.js';
import { asOptions, findImages, type FoundImages } from '../../src/loading/folder/find-images.js';
import { Folder, type FileTree } from '../../src/loading/folder/folder.js';
import { folderOf, stemOf } from '../../src/loading/folder/paths.js';
import { scenesAmong, type Scene, type SceneKind } from '../../src/loading/folder/scenes.js';
import { Scope } from '../../src/loading/lease.js';
import { isZipUrl } from '../../src/loading/urls.js';
import { Archive } from '../../src/loading/zip/archive.js';
import { SpineStageError, isSpineStageError } from '../../src/shared/errors.js';
import {
  findingsOf,
  loadContent,
  type Content,
  type ContentOptions,
  type Finding,
} from '../headless/scene.js';
import { diskPathOf, diskTree, projectOf, recorded, treePathOf, type Files } from './trees.js';

/** A scene, and where its files are. */
export interface Input extends Scene {
  /** The files around it, in which its parts may be looked for. */
  project: Folder;
  /** The file on the disk: its own, or the zip that it is in. */
  file: string;
  isZipped: boolean;
}

/** A file that could not be opened far enough to tell what it holds. */
export interface Unreadable {
  file: string;
  error: unknown;
}

/** `image` replaces the image that a sheet names. */
type NamedImages = FoundImages & { image?: string };

/** An input that has loaded, and shows its first frame. */
export interface OpenInput extends Input {
  content: Content;
  findings: Finding[];
  /** Every file that it loaded. */
  files: Files;
  /** The folder that they were loaded from. */
  folder: Folder;
  /** Its atlases and pages, if an element would not have found them by itself. */
  found?: FoundImages;
}

/** `zip` is the file on the disk that `project` was unpacked from, if any. */
async function inputsIn(project: Folder, zip?: string): Promise<Input[]> {
  const [scenes, isZipped] = [scenesAmong(await project.entries()), zip !== undefined];
  return scenes.map((scene) => ({ ...scene, project, file: zip ?? diskPathOf(scene.path), isZipped }));
}

async function inputsOfZip(file: string, disk: Folder, scope: Scope): Promise<(Input | Unreadable)[]> {
  try {
    const archive = new Archive(disk.open(disk.urlOf(treePathOf(file))), 'bad-skeleton');
    return await inputsIn(folderIn(scope, archive), file);
  } catch (error) {
    return [{ file, error }];
  }
}

/** Runs some work in a scope that ends with it. */
export async function withScope<Result>(work: (scope: Scope) => Promise<Result>): Promise<Result> {
  const scope = new Scope();
  return work(scope).finally(() => scope.end());
}

export function folderIn(scope: Scope, tree: FileTree): Folder {
  const folder = new Folder(tree);
  scope.defer(() => folder.close());
  return folder;
}

async function inputsOfFile(file: string, project: Folder, scope: Scope, kind?: SceneKind) {
  const path = treePathOf(file);
  const { bytes } = project.open(project.urlOf(path));
  if (isZip(bytes) || isZipUrl(path)) {
    const inputs = await inputsOfZip(file, project, scope);
    return inputs.filter((input) => !kind || 'error' in input || input.kind === kind);
  }
  const [entry] = isImage(bytes) ? [] : await project.entries([path]);
  // A manifest's root is found among the skeletons around it.
  const isBeside = (other: string) => other.startsWith(folderOf(path)) && /\.(json|skel)\b/i.test(other);
  const beside = entry?.kind === 'manifest' ? project.tree.list().filter(isBeside) : [];
  const scenes = entry ? scenesAmong(await project.entries([...new Set([...beside, path])])) : [];
  const scene = scenes.find((each) => each.path === path && each.kind === (kind ?? each.kind));
  // An unrecognised file is loaded as a skeleton, so that the skeleton reader says what is wrong with it.
  const fallback: Scene = { kind: kind ?? (isImage(bytes) ? 'sheet' : 'skeleton'), path };
  return [{ ...(scene ?? fallback), project, file, isZipped: false }];
}

/**
 * The scenes in a file or under a folder, with layouts before their parts. `skipped` is a folder to leave out, and
 * `kind` is how to take a file that could be shown in several ways. Nothing outside `within` is read.
 */
export async function findInputs(
  fileOrFolder: string,
  scope: Scope,
  { skipped, kind, within }: { skipped?: string; kind?: SceneKind; within?: string } = {},
): Promise<(Input | Unreadable)[]> {
  const given = resolve(fileOrFolder);
  if (!existsSync(given))
    throw new SpineStageError('not-found', `${given} does not exist. Check its spelling.`);
  const isFile = !statSync(given).isDirectory();
  const listed = isFile ? (within ?? projectOf(given)) : given;
  const project = folderIn(scope, diskTree(listed, { skipped, isSealed: within !== undefined }));
  if (isFile) return inputsOfFile(given, project, scope, kind);
  const inputs: (Input | Unreadable)[] = await inputsIn(project);
  // Zips in the folder that is written to are earlier results.
  const zips = project.tree
    .list()
    .filter(isZipUrl)
    .map(diskPathOf)
    .filter((file) => !skipped || dirname(file) !== resolve(skipped));
  for (const file of zips) inputs.push(...(await inputsOfZip(file, project, scope)));
  return inputs;
}

async function load(
  input: Input,
  scope: Scope,
  options: ContentOptions,
  found?: NamedImages,
): Promise<OpenInput> {
  const files: Files = new Map();
  const folder = folderIn(scope, recorded(input.project.tree, files));
  const all = {
    root: input.root,
    // Picks the highest of a manifest's resolutions.
    resolution: 16,
    ...options,
    ...(found && asOptions(folder, found)),
    image: found?.image && folder.urlOf(found.image),
  };
  const content = await scope.hold(loadContent(input.kind, folder.urlOf(input.path), all));
  // An element with an animation would not warn of an empty setup pose.
  const findings = (await findingsOf(content)).filter(
    ({ message }) => !message.includes('in its setup pose'),
  );
  return { ...input, content, findings, files, folder, found };
}

const lacksImages = (error: unknown) =>
  isSpineStageError(error) && ['not-found', 'bad-atlas', 'bad-image'].includes(error.code);

/** Loads an input as an element would. If that misses any image, it searches the project for them. */
export async function openInput(
  input: Input,
  scope: Scope,
  options: ContentOptions = {},
  named?: NamedImages,
): Promise<OpenInput> {
  if (named) return load(input, scope, options, named);
  const [plain] = await Promise.allSettled([load(input, scope, options)]);
  const isLacking =
    plain.status === 'fulfilled'
      ? plain.value.findings.some(({ code }) => code === 'missing-region')
      : lacksImages(plain.reason);
  if (isLacking && input.kind === 'skeleton') {
    const found = await findImages(input.project, input.path);
    const searched = await load(input, scope, options, found).catch(() => undefined);
    const isBetter =
      plain.status === 'rejected' || (searched && searched.findings.length < plain.value.findings.length);
    if (searched && isBetter) return searched;
  }
  if (plain.status === 'rejected') throw plain.reason;
  return plain.value;
}

/** Keeps an input open for as long as `use` takes. */
export const withInput = <Result>(input: Input, use: (open: OpenInput) => Promise<Result>) =>
  withScope(async (scope) => use(await openInput(input, scope)));

/** What a scene's results are called. A layout's root and its manifest have the same names in every project. */
export function nameOf({ kind, path, file, isZipped }: Input): string {
  const stem = stemOf(path);
  if (kind !== 'layout' || !/^root$|manifest$/i.test(stem)) return stem;
  const folders = folderOf(path)
    .split('/')
    .filter((name) => name && name !== 'root');
  return folders.at(-1) ?? (isZipped ? stemOf(file) : stem);
}
