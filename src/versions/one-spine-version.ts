import { SpineStageError } from '../shared/errors.js';
import { compareMinors, minorOf, type ExportVersion } from './skeleton-version.js';

/** A bare version, or versions by file name, will do where a list of exports is asked for. */
export type ExportVersions =
  Iterable<ExportVersion | string | undefined> | Readonly<Record<string, string | undefined>>;

/** The skeletons of one layout were exported by different Spine minors. */
export class MixedSpineVersionsError extends SpineStageError {
  override name = 'MixedSpineVersionsError';
  readonly filesByMinor: Readonly<Record<string, readonly string[]>>;

  constructor(filesByMinor: Readonly<Record<string, readonly string[]>>) {
    const groups = Object.entries(filesByMinor).map(([minor, files]) => `${minor} (${files.join(', ')})`);
    super(
      'mixed-versions',
      `The skeletons of a layout must share one Spine version, and these are of ${groups.join(' and ')}. ` +
        'Export them all again from one version of the Spine editor.',
    );
    this.filesByMinor = filesByMinor;
  }
}

export function listExports(exports: ExportVersions): (ExportVersion & { file: string })[] {
  if (!(Symbol.iterator in exports))
    return Object.entries(exports).map(([file, version]) => ({ file, version }));
  return Array.from(exports, (entry, index) => {
    const described = typeof entry === 'object' ? entry : { version: entry };
    return { ...described, file: described.file ?? `export ${index + 1}` };
  });
}

/** The one minor of some exports, or `undefined` when none names a version. Throws if there are several. */
export function oneSpineVersion(exports: ExportVersions): string | undefined {
  const filesByMinor: Record<string, string[]> = {};
  for (const { file, version } of listExports(exports)) {
    const minor = minorOf(version);
    if (minor) (filesByMinor[minor] ??= []).push(file);
  }
  const groups = Object.entries(filesByMinor).sort(([a], [b]) => compareMinors(a, b));
  if (groups.length > 1) throw new MixedSpineVersionsError(Object.fromEntries(groups));
  return groups[0]?.[0];
}
