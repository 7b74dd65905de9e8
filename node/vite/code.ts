// Which of the elements' chunks a build may leave out, and which a page should fetch before it knows that it needs them.
import { readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Rollup } from 'vite';
import type { Facts } from './make.js';

/** A path as Vite writes the id of a module. */
export const normalizePath = (path: string) => path.replaceAll(sep, '/');

/** Every chunk of this plugin lies in `dist/node/`. */
export const DIST = normalizePath(fileURLToPath(new URL('..', import.meta.url)));

/** The file of each lazy module, by the name that `lazy()` gives it. */
const LAZY = (JSON.parse(readFileSync(`${DIST}chunks.json`, 'utf8')) as { lazy: Record<string, string> })
  .lazy;

export const lazyFilesNamed = (names: RegExp) =>
  Object.entries(LAZY).flatMap(([name, file]) => (names.test(name) ? file : []));

/** The Spine versions and the Pixi majors to keep. Without a list, all of them. */
export interface Kept {
  versions?: readonly string[];
  pixi?: readonly number[];
}

/** This core also reads every older export. */
const OLDEST_CORE = '3.7';
const coreOf = (version: string) =>
  parseFloat(version) < parseFloat(OLDEST_CORE) ? OLDEST_CORE : /^\d+\.\d+/.exec(version)?.[0];

export const keepsCore = ({ versions }: Kept, minor: string) =>
  versions?.map(String).map(coreOf).includes(minor) ?? true;

/** For each chunk that is left out, the reason. Throws for an unknown version. */
export function leftOut(kept: Kept): Map<string, string> {
  const wanted = [
    ...(kept.versions ?? []).map((version) => `Spine ${coreOf(String(version)) ?? version}`),
    ...(kept.pixi ?? []).map((major) => `Pixi ${major}`),
  ];
  const unknown = wanted.find((name) => !LAZY[name]);
  if (unknown)
    throw new RangeError(
      `spineStage() has no ${unknown}. Write versions as '4.2', and Pixi majors from 4 to 8.`,
    );
  const reasons = new Map<string, string>();
  for (const [name, file] of Object.entries(LAZY)) {
    const [, minor, major] = /(?:^|of )Spine (\d\.\d)$|^Pixi (\d)$/.exec(name) ?? [];
    if (minor && !keepsCore(kept, minor)) reasons.set(file, `"versions" in spineStage() lacks '${minor}'`);
    if (major && kept.pixi?.includes(Number(major)) === false)
      reasons.set(file, `"pixi" in spineStage() lacks ${major}`);
  }
  return reasons;
}

/** A chunk of ours, with each `import()` of one that is left out made to fail. */
export function withoutImportsOf(files: ReadonlyMap<string, string>, code: string): string {
  return code.replace(/\bimport\(["'`]\.\/([^"'`]+)["'`]\)/g, (call, file: string) => {
    const message = `the build left it out, as ${files.get(file)}`;
    return files.has(file) ? `Promise.reject(Error(${JSON.stringify(message)}))` : call;
  });
}

const FOR_SKELETONS = ['skeletons', 'playing skeletons', 'identifying skeletons'];
const BY_KIND = {
  skeleton: FOR_SKELETONS,
  layout: [...FOR_SKELETONS, ...Object.keys(LAZY).filter((name) => /layout/i.test(name))],
  sheet: ['sprite sheets', 'packed sheets'],
};

/** The lazy modules that a zip's first frame needs. `pixi` is the major that draws it, if any does. */
export function modulesFor(
  { kind, minor, isOld, hasPhysics, needsSolvers, formats }: Facts,
  pixi: string | undefined,
): string[] {
  const readers = formats.map((format) => `${format === 'json' ? 'JSON' : '.skel'} of Spine ${minor}`);
  if (formats.includes('json')) readers.push('checking JSON');
  const renderer = pixi ? [`Pixi ${pixi}`] : ['the renderer', ...(minor ? ['drawing skeletons'] : [])];
  return [
    'zips',
    ...BY_KIND[kind],
    ...renderer,
    `Spine ${minor}`,
    ...readers,
    ...(isOld ? ['old exports'] : []),
    ...(needsSolvers ? [`solvers of Spine ${minor}`] : []),
    ...(hasPhysics ? ['inertia'] : []),
  ];
}

/** The files of a user's bundle that hold some lazy modules, with all that those import at once. */
export function filesFor(modules: readonly string[], bundle: Rollup.OutputBundle): string[] {
  const ids = new Set(modules.flatMap((name) => (LAZY[name] ? DIST + LAZY[name] : [])));
  const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
  const holds = ({ moduleIds, facadeModuleId }: Rollup.OutputChunk) =>
    [facadeModuleId ?? '', ...moduleIds].some((id) => ids.has(normalizePath(id)));
  const files = new Set(chunks.filter(holds).map(({ fileName }) => fileName));
  for (const file of files) {
    const output = bundle[file];
    for (const imported of output?.type === 'chunk' ? output.imports : [])
      if (bundle[imported]) files.add(imported);
  }
  // Largest first: HTTP/1.1 has six connections, and the small files can queue while the large ones download.
  const sizeOf = (file: string) => (bundle[file] as Rollup.OutputChunk).code.length;
  return [...files].sort((a, b) => sizeOf(b) - sizeOf(a));
}
