import type { PixiMajor, RuntimePin } from '../ports/engine.js';
import type { SpineRuntimeInfo } from '../ports/spine.js';
import { listExports, oneSpineVersion, type ExportVersions } from './one-spine-version.js';
import { pickRuntime, type RuntimePick } from './pick-runtime.js';
import { DEFAULT_PIXI, PIXI_MAJORS, runtimesOf } from './runtime-matrix.js';

/** What a project ships with. */
export interface ProjectPin {
  pixi?: PixiMajor;
  spine?: RuntimePin;
}

export interface PixiChoice {
  pixi: PixiMajor;
  /**
   * `newest`: the default cannot read every export, and this is the newest Pixi that can.
   * `partial`: no Pixi can, so the default skips some.
   */
  reason: 'pinned' | 'default' | 'newest' | 'partial';
  message: string;
  /** The runtimes that the exports need on that Pixi. */
  runtimes: SpineRuntimeInfo[];
  /** By file name. `undefined` for an export that is skipped. */
  perFile: Record<string, RuntimePick<SpineRuntimeInfo> | undefined>;
}

/** The Pixi for a folder of exports. Throws `MixedSpineVersionsError` if they are of several minors. */
export function choosePixi(exportVersions: ExportVersions, pin: ProjectPin = {}): PixiChoice {
  const exports = listExports(exportVersions);
  const minor = oneSpineVersion(exports);
  const picksOn = (pixi: PixiMajor) =>
    exports.map(({ version, binary }) => pickRuntime(version, runtimesOf(pixi), { pin: pin.spine, binary }));
  // No Pixi reads an unversioned export better than another, so those do not sway the choice.
  const readsAll = (pixi: PixiMajor) => picksOn(pixi).every((pick, i) => pick ?? !exports[i]?.version);

  const choose = (pixi: PixiMajor, reason: PixiChoice['reason'], why: string): PixiChoice => {
    const picks = picksOn(pixi);
    const skipped = exports.filter((_, i) => !picks[i]).map(({ file }) => file);
    return {
      pixi,
      reason,
      message: `Pixi ${pixi}: ${why}${skipped.length ? `; it skips ${skipped.join(', ')}` : ''}.`,
      runtimes: [...new Set(picks.flatMap((pick) => pick?.runtime ?? []))],
      perFile: Object.fromEntries(exports.map(({ file }, i) => [file, picks[i]])),
    };
  };

  if (pin.pixi) return choose(pin.pixi, 'pinned', 'pinned by the project');
  const usual = DEFAULT_PIXI[minor ?? ''] ?? 8;
  const isDefault = minor ? `the default for Spine ${minor}` : 'the default, as no export names a version';
  if (readsAll(usual)) return choose(usual, 'default', isDefault);
  const newest = PIXI_MAJORS.findLast(readsAll);
  if (newest) return choose(newest, 'newest', 'the newest that reads every export');
  return choose(usual, 'partial', isDefault);
}
