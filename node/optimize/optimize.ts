import { mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { folderOf } from '../../src/loading/folder/paths.js';
import type { SceneKind } from '../../src/loading/folder/scenes.js';
import { TAGS } from '../../src/loading/zip/choose-scene.js';
import { SpineStageError, unknownName } from '../../src/shared/errors.js';
import { findingOf } from '../check.js';
import { findInputs, nameOf, withInput, withScope, type Input, type OpenInput } from '../files/inputs.js';
import { diskPathOf, type Files } from '../files/trees.js';
import type { Content, Direction, Finding } from '../headless/scene.js';
import { readSkeleton, type Selection } from '../headless/takes.js';
import { optimizeScene, withBundle, zip, type ProvenBundle, type SceneOptions } from './optimize-scene.js';
import { commonFolder } from './plan.js';
import { drawPoster } from './poster.js';
import type { Verdict } from './proof.js';

export interface OptimizeOptions extends SceneOptions {
  /** The folder to write to. Without one, nothing is written. */
  out?: string;
  /** How to take a file that could be shown in several ways, as a layout's root can. */
  kind?: SceneKind;
  /** A folder outside which nothing is read, for a server that must not give other files away. */
  within?: string;
  onProgress?: (progress: { file: string; step: string; done: number; total: number }) => void;
  onResult?: (result: Optimized | Failed) => void;
}

export interface Optimized {
  /** The file that it was made from. */
  file: string;
  /** By their paths from `out`. The poster is among them. */
  files: Files;
  bytesBefore: number;
  /** Without the poster. */
  bytesAfter: number;
  /** How the images were written, as in `AVIF at 60, repacked`. */
  setting: string;
  proof: Verdict;
  /** The element that shows it. Its paths start from `out`. */
  tag: string;
  attributes: Record<string, string>;
  poster?: string;
  findings: Finding[];
}

export interface Failed {
  file: string;
  /** Among them is the error that stopped it. */
  findings: Finding[];
  files?: undefined;
}

const sizeOf = (files: Files) => [...files.values()].reduce((sum, { length }) => sum + length, 0);

/** A file's device and number, which are the same by any link and in any letter case. */
function identityOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
  return stats && (stats.ino ? `${stats.dev}/${stats.ino}` : realpathSync(path));
}

/** JSON and binary exports of one skeleton lie side by side. The first is kept, and the others would be the same again. */
function withoutTwins(inputs: readonly Input[]): Input[] {
  const keyOf = (input: Input) =>
    JSON.stringify([input.kind, input.project.urlOf(folderOf(input.path)), nameOf(input)]);
  return inputs.filter((input, at) => inputs.findIndex((other) => keyOf(other) === keyOf(input)) === at);
}

/** The output path of each input: its name, after as many of its folders as tell it from others of that name. */
function placesOf(inputs: readonly Input[]): Map<Input, string> {
  const taken = new Set<string>();
  const whereIs = ({ file, path, isZipped }: Input) =>
    isZipped ? `${file.replaceAll(sep, '/').replace(/\.\w+$/, '')}/${path}` : `/${path}`;
  return new Map(
    inputs.map((input) => {
      const name = nameOf(input);
      const namesakes = inputs
        .filter((other) => nameOf(other).toLowerCase() === name.toLowerCase())
        .map(whereIs);
      let place = folderOf(whereIs(input)).slice(commonFolder(namesakes).length) + name;
      while (taken.has(place.toLowerCase())) place += `-${input.kind}`;
      taken.add(place.toLowerCase());
      return [input, place];
    }),
  );
}

export async function namesIn({ kind, value }: Content): Promise<Required<Selection>> {
  const info = kind === 'skeleton' ? (await readSkeleton(value)).info : undefined;
  return { animations: [...(info?.animations.keys() ?? [])], skins: info?.skins ?? [] };
}

/** Of the names that were asked for, those that a skeleton has. One that has none of them keeps all of its own. */
function selectionFor(own: Required<Selection>, asked: Selection): Selection {
  const shared = (key: keyof Selection) => {
    const names = asked[key]?.filter((name) => own[key].includes(name));
    return names?.length ? names : undefined;
  };
  return { animations: shared('animations'), skins: shared('skins') };
}

/** Throws for a name that none of some skeletons has. */
export function checkNames(known: readonly Required<Selection>[], asked: Selection, file: string): void {
  for (const kind of ['animation', 'skin'] as const) {
    const key = `${kind}s` as const;
    const names = new Set(known.flatMap((own) => own[key]));
    const unknown = asked[key]?.find((name) => !names.has(name));
    if (unknown !== undefined) throw new RangeError(unknownName(kind, unknown, names, file).message);
  }
}

/** What the suggested tag plays: the first name that was asked for, or else the likeliest idle animation. */
async function directionFor(content: Content, { animations, skins }: Selection): Promise<Direction> {
  const resting = (names: readonly string[]) =>
    names.find((name) => /^idle$/i.test(name)) ??
    names.find((name) => /idle|walk|loop/i.test(name)) ??
    names[0];
  if (content.kind === 'sheet') return { clip: resting([...content.value.cut().clips.keys()]) };
  return {
    animation: animations?.[0] ?? resting((await namesIn(content)).animations),
    skin: skins?.find((skin) => skin !== 'default'),
  };
}

async function resultOf(
  input: OpenInput,
  bundle: ProvenBundle,
  place: string,
  options: SceneOptions,
): Promise<Optimized> {
  const direction = await directionFor(input.content, options);
  // The few files of a skeleton are all named after it, and need no folder.
  const isFlat =
    input.kind === 'skeleton' && [...bundle.files.keys()].every((path) => path.startsWith(nameOf(input)));
  const prefix = isFlat ? folderOf(place) : `${place}/`;
  const files: Files = options.unpacked
    ? new Map(Array.from(bundle.files, ([path, bytes]) => [prefix + path, bytes]))
    : new Map([[`${place}.zip`, zip(bundle.files)]]);
  const [bytesBefore, bytesAfter] = [sizeOf(input.files), sizeOf(files)];
  const drawn = await withBundle(input, bundle, {}, (content) =>
    drawPoster(content, direction, options.height),
  );
  const poster = drawn && `${place}.poster.webp`;
  if (drawn && poster) files.set(poster, drawn.bytes);

  const src = options.unpacked ? prefix + bundle.entry : `${place}.zip`;
  const root = options.unpacked && input.root !== 'root' ? input.root : undefined;
  const attributes = Object.fromEntries(
    Object.entries({ src, root, ...direction }).filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string',
    ),
  );
  const { file, findings, kind } = input;
  const { setting, proof } = bundle;
  const tag = TAGS[kind];
  return { file, files, bytesBefore, bytesAfter, setting, proof, tag, attributes, poster, findings };
}

function write(files: Files, out: string, inputFiles: ReadonlySet<string | undefined>): void {
  const targets = Array.from(files, ([path, bytes]) => [join(out, path), bytes] as const);
  for (const [path] of targets) {
    const identity = identityOf(path);
    if (identity && inputFiles.has(identity))
      throw new Error(
        `${path} is one of the input's files, and is never written over. Give another folder to write to.`,
      );
    if (relative(out, path).startsWith(`..${sep}`))
      throw new Error(`${path} lies outside ${out}, so it is not written.`);
  }
  for (const [path, bytes] of targets) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}

/**
 * Makes a zip and a poster of each skeleton, layout and sheet in a file or under a folder. One that fails is among the
 * results, and stops no other. It rejects only for a wrong argument.
 */
export async function optimize(
  fileOrFolder: string,
  options: OptimizeOptions = {},
): Promise<(Optimized | Failed)[]> {
  const { out, kind, within, height, onProgress, onResult } = options;
  if (height !== undefined && !(height >= 1 && height < Infinity))
    throw new RangeError(`The height must be a number of pixels, and was ${height}.`);
  const results: (Optimized | Failed)[] = [];
  const report = (result: Optimized | Failed) => results.push(result) && onResult?.(result);
  const fail = (file: string) => (error: unknown) => report({ file, findings: [findingOf(error)] });
  return withScope(async (scope) => {
    const found = await findInputs(fileOrFolder, scope, { skipped: out, kind, within });
    const given = resolve(fileOrFolder);
    if (!found.length)
      throw new SpineStageError('not-found', `${given} holds no Spine export, layout or sprite sheet.`);
    const inputFiles = new Set(found.map(({ file }) => identityOf(file)));
    const names = new Map<Input, Required<Selection>>();
    const covered = new Set<string>();

    // Everything is loaded once before anything is written: to know every name, and every file that must be spared.
    for (const unread of found) if ('error' in unread) fail(unread.file)(unread.error);
    for (const input of withoutTwins(found.filter((each): each is Input => !('error' in each)))) {
      if (covered.has(input.project.urlOf(input.path))) continue;
      await withInput(input, async ({ files, content, findings }) => {
        for (const path of files.keys()) {
          if (input.kind !== 'skeleton') covered.add(input.project.urlOf(path));
          if (!input.isZipped) inputFiles.add(identityOf(diskPathOf(path)));
        }
        if (findings.some(({ level }) => level === 'error')) report({ file: input.file, findings });
        else names.set(input, await namesIn(content));
      }).catch(fail(input.file));
    }
    if (names.size) checkNames([...names.values()], options, given);

    for (const [done, [input, place]] of [...placesOf([...names.keys()])].entries()) {
      const own = { ...options, ...selectionFor(names.get(input) as Required<Selection>, options) };
      const onStep = (step: string) => onProgress?.({ file: input.file, step, done, total: names.size });
      await withInput(input, async (open) => {
        const result = await resultOf(open, await optimizeScene(open, own, onStep), place, own);
        if (out !== undefined) write(result.files, resolve(out), inputFiles);
        report(result);
      }).catch(fail(input.file));
    }
    return results;
  });
}
