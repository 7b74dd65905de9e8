import type { PixiMajor } from '../ports/engine.js';
import { SpineStageError } from '../shared/errors.js';
import { UNVERSIONED } from './pick-runtime.js';
import { DEFAULT_PIXI, pixiMajorsFor } from './runtime-matrix.js';
import { JSON_ONLY_MINORS, minorOf, type ExportVersion } from './skeleton-version.js';

export interface UnsupportedExport extends ExportVersion {
  /** The minors of the engine's runtimes. */
  registered: readonly string[];
  url?: string;
}

/** None of an engine's runtimes reads an export. */
export class UnsupportedSpineVersionError extends SpineStageError {
  override name = 'UnsupportedSpineVersionError';
  readonly file: string | undefined;
  readonly version: string | undefined;
  readonly registered: readonly string[];
  /** The Pixi majors that could render it. */
  readonly pixiMajors: readonly PixiMajor[];

  constructor(details: UnsupportedExport) {
    const { file, version, binary, registered, url } = details;
    const pixiMajors = pixiMajorsFor(version, { binary });
    const kind = version ? `is a Spine ${version} ${binary ? '.skel' : 'export'}` : 'names no Spine version';
    const runtimes = registered.map((minor) =>
      binary && JSON_ONLY_MINORS.includes(minor) ? `${minor} (JSON only)` : minor,
    );
    super(
      'unsupported-version',
      `${file ?? 'The skeleton'} ${kind}, and this engine's runtimes are for ${runtimes.join(', ') || 'no version'}. ` +
        remedy(details, pixiMajors),
      { url },
    );
    this.file = file;
    this.version = version;
    this.registered = registered;
    this.pixiMajors = pixiMajors;
  }
}

function remedy({ version }: UnsupportedExport, pixiMajors: readonly PixiMajor[]): string {
  const minor = minorOf(version);
  if (!minor) return `Export it again, or pin "${UNVERSIONED}" to the runtime that should read it.`;
  if (pixiMajors.length) {
    const own = `use Pixi ${pixiMajors.join(' or ')} with a runtime that reads ${minor}`;
    return `Give the engine builtInRuntimes() of spine-stage/runtimes, or ${own}.`;
  }
  if (JSON_ONLY_MINORS.includes(minor)) return `No Pixi reads a ${minor} .skel: export it as JSON.`;
  return `No Pixi reads ${minor}: export it again from one of Spine ${Object.keys(DEFAULT_PIXI).join(', ')}.`;
}
