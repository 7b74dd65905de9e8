// The plugin's work on one scene. It is a chunk of its own, since it loads sharp and Skia.
import { basename } from 'node:path';
import { folderOf } from '../../src/loading/folder/paths.js';
import type { SceneKind } from '../../src/loading/folder/scenes.js';
import type { Scope } from '../../src/loading/lease.js';
import { LoadedFile } from '../../src/loading/load-file.js';
import type { LoadedExport } from '../../src/loading/load-export.js';
import { chooseScene } from '../../src/loading/zip/choose-scene.js';
import { mapValues } from '../../src/shared/map-values.js';
import { builtInRuntimes } from '../../src/spine/cores/built-in-runtimes.js';
import { needsSolvers } from '../../src/spine/cores/needs-solvers.js';
import type { SpineClasses } from '../../src/spine/spine-ts.js';
import {
  findInputs,
  folderIn,
  nameOf,
  openInput,
  withScope,
  type Input,
  type OpenInput,
} from '../files/inputs.js';
import { diskPathOf, recorded, treePathOf, type Bytes, type Files } from '../files/trees.js';
import { exportsOf } from '../headless/scene.js';
import { readSkeleton } from '../headless/takes.js';
import { soundsOf } from '../optimize/companions.js';
import { optimizeScene, withBundle, zip } from '../optimize/optimize-scene.js';
import { checkNames, namesIn } from '../optimize/optimize.js';
import { filesOfSheet } from '../optimize/plan-sheet.js';
import { rooted } from '../optimize/plan.js';
import { drawPoster, type Poster } from '../optimize/poster.js';
import type { Request } from './request.js';

/** What a page must know of a zip to fetch its code early. */
export interface Facts {
  name: string;
  kind: SceneKind;
  /** The path in the zip of the file for `src`. */
  entry: string;
  /** The Spine version of the core that reads it, and whether the export had to be rewritten for that core. */
  minor?: string;
  isOld: boolean;
  hasPhysics: boolean;
  needsSolvers: boolean;
  formats: ('json' | 'skel')[];
  warnings: string[];
}

interface Made {
  zip: Bytes;
  poster?: Poster;
  facts: Facts;
  /** The files on the disk that it was made from. */
  sources: string[];
}

async function inputFor({ file, kind, name }: Request, scope: Scope): Promise<Input> {
  const [first] = await findInputs(file, scope);
  if (!first) throw new Error(`${file} holds no Spine export, layout or sprite sheet.`);
  if ('error' in first) throw first.error;
  if (!first.isZipped)
    return (kind && kind !== first.kind ? (await findInputs(file, scope, { kind }))[0] : first) as Input;
  const zipFile = new LoadedFile(basename(file), file, new Uint8Array());
  const scene = await chooseScene(zipFile, first.project, kind ?? first.kind, name ?? '');
  return { ...first, root: undefined, ...scene, kind: kind ?? first.kind };
}

function open(input: Input, { named, loading }: Request, scope: Scope): Promise<OpenInput> {
  const found = named && {
    atlases: named.atlases.map(treePathOf),
    pages: mapValues(named.pages, treePathOf),
    image: named.image && treePathOf(named.image),
  };
  const root = loading?.root ?? input.root;
  return openInput({ ...input, root }, scope, { ...loading, root }, found);
}

const sourcesOf = ({ file, isZipped }: Input, files: Files) =>
  isZipped ? [file] : [...files.keys()].map(diskPathOf);

/** Optimises a scene for a build. Rejects with the first error that an element would give. */
export const make = (request: Request): Promise<Made> =>
  withScope(async (scope) => {
    const input = await open(await inputFor(request, scope), request, scope);
    const { content, findings, kind } = input;
    const error = findings.find(({ level }) => level === 'error');
    if (error) throw new Error(error.message);
    const { options, loading, poster } = request;
    if (kind === 'skeleton') checkNames([await namesIn(content)], options, basename(request.file));
    const bundle = await optimizeScene(input, { ...options, skeletons: loading?.skeletons });
    const exports = [...exportsOf(content).values()];
    const [{ minor, version } = {}] = exports;
    const isOld = minor !== undefined && !version?.startsWith(minor);
    return {
      zip: zip(bundle.files),
      poster:
        poster &&
        (await withBundle(input, bundle, {}, (result) => drawPoster(result, poster, poster.height))),
      facts: {
        name: nameOf(input),
        kind,
        entry: bundle.entry,
        minor,
        isOld,
        formats: [...new Set(exports.map(({ binary }) => (binary && !isOld ? 'skel' : 'json')))],
        hasPhysics: (await Promise.all(exports.map(readSkeleton))).some(({ info }) => info.hasPhysics),
        needsSolvers: (await Promise.all(exports.map(hasSolvedConstraints))).includes(true),
        warnings: findings.map(({ message }) => message),
      },
      sources: sourcesOf(input, input.files),
    };
  });

/**
 * Zips a scene's files as they are, which is quick enough for development. Of a scene that fails to load it zips the
 * files that were read, so that the element meets the same fault and shows it in its box.
 */
export const gather = (request: Request): Promise<Pick<Made, 'zip' | 'sources'>> =>
  withScope(async (scope) => {
    const found = await inputFor(request, scope);
    const read: Files = new Map();
    const input = { ...found, project: folderIn(scope, recorded(found.project.tree, read)) };
    const opened = await open(input, request, scope).catch(() => undefined);
    // A search for what is missing reads the whole project.
    const nearby = new Map([...read].filter(([path]) => path.startsWith(folderOf(input.path))));
    const own = opened?.kind === 'sheet' ? filesOfSheet(opened) : opened?.files;
    const files = opened && own ? new Map([...own, ...soundsOf(opened)]) : nearby;
    return { zip: zip(rooted(files, input.path).files), sources: sourcesOf(input, opened?.files ?? nearby) };
  });

async function hasSolvedConstraints({ minor, skeleton }: LoadedExport): Promise<boolean> {
  const runtime = builtInRuntimes().find((each) => each.minor === minor);
  return needsSolvers((await runtime?.load()) as object as SpineClasses, skeleton);
}
