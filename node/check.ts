import { statSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { isImage } from '../src/loading/content.js';
import type { SceneKind } from '../src/loading/folder/scenes.js';
import { withoutFolder } from '../src/loading/urls.js';
import { isSpineStageError, messageOf } from '../src/shared/errors.js';
import { findInputs, withInput, withScope, type OpenInput } from './files/inputs.js';
import { Meter } from './headless/meter.js';
import { sharp } from './headless/native.js';
import type { Finding } from './headless/scene.js';
import { play, takesOf } from './headless/takes.js';

interface FileCost {
  path: string;
  bytes: number;
  /** For an image. */
  width?: number;
  height?: number;
}

/** What a scene takes to download, to hold and to draw. The counts are the most in any pose that was tried. */
export interface Costs {
  files: FileCost[];
  pages: FileCost[];
  bones: number;
  vertices: number;
  drawCalls: number;
}

export interface Checked {
  /** From the folder that was checked. A scene in a zip is `hero.zip#hero.json`. */
  file: string;
  kind?: SceneKind;
  /** The errors and warnings that an element would give. */
  findings: Finding[];
  /** Unless it failed to load. */
  costs?: Costs;
}

const BOX = { width: 300, height: 300 };

export const findingOf = (error: unknown): Finding => ({
  level: 'error',
  code: isSpineStageError(error) ? error.code : 'bad-skeleton',
  message: messageOf(error),
});

async function costOfFile([path, bytes]: [string, Uint8Array]): Promise<FileCost> {
  const { width, height } = isImage(bytes) ? await sharp(bytes).metadata() : {};
  return { path: withoutFolder(path), bytes: bytes.length, ...(width && { width, height }) };
}

/** An element cannot search a folder, so this warns of files that only a search found. */
function warningOfSearch({ path, found, isZipped }: OpenInput): Finding[] {
  if (!found || isZipped) return [];
  const parts = [...found.atlases, ...Object.values(found.pages)].slice(0, 4).map(withoutFolder).join(', ');
  const message = `${withoutFolder(path)} plays with ${parts}, which an element would not find by itself. Name them with "atlas" and "images", or ship what "spine-stage optimize" writes.`;
  return [{ level: 'warning', code: 'not-found', message }];
}

async function examine(input: OpenInput): Promise<Pick<Checked, 'findings' | 'costs'>> {
  const meter = new Meter();
  const findings = new Map(
    [...warningOfSearch(input), ...input.findings].map((each) => [each.message, each]),
  );
  let bones = 0;
  for (const take of await takesOf(input.content)) {
    for await (const scene of play(input.content, take)) {
      scene.trace(meter, BOX);
      meter.flush();
      const count = [...scene.actor.rigs()].reduce((sum, [, { info }]) => sum + info.bones.length, 0);
      bones = Math.max(bones, count);
      // A skin or a part that is blank by itself is no fault.
      for (const each of scene.findings) if (each.code !== 'nothing-drawn') findings.set(each.message, each);
    }
  }
  const files = await Promise.all([...input.files].map(costOfFile));
  const zip = () => ({ path: basename(input.file), bytes: statSync(input.file).size });
  return {
    findings: Array.from(findings.values(), ({ level, code, message }) => ({ level, code, message })),
    costs: {
      files: input.isZipped ? [zip()] : files,
      pages: files.filter(({ width }) => width),
      bones,
      ...meter.peaks,
    },
  };
}

/** Loads and plays every skeleton, layout and sheet in a file or under a folder, and tells what is wrong with each. */
export function check(fileOrFolder: string, onChecked?: (checked: Checked) => void): Promise<Checked[]> {
  const results: Checked[] = [];
  const report = (checked: Checked) => results.push(checked) && onChecked?.(checked);
  /** The files of the layouts so far. */
  const covered = new Set<string>();

  return withScope(async (scope) => {
    for (const input of await findInputs(fileOrFolder, scope)) {
      const file = relative(resolve(fileOrFolder), input.file) || basename(input.file);
      if ('error' in input) {
        report({ file, findings: [findingOf(input.error)] });
        continue;
      }
      const { kind, path, project, isZipped } = input;
      if (covered.has(project.urlOf(path))) continue;
      const outcome = await withInput(input, (open) => {
        if (kind === 'layout') for (const part of open.files.keys()) covered.add(project.urlOf(part));
        return examine(open);
      }).catch((error: unknown) => ({ findings: [findingOf(error)] }));
      report({ file: isZipped ? `${file}#${path}` : file, kind, ...outcome });
    }
    return results;
  });
}
