import { SpineStageError, clauseOf } from '../shared/errors.js';
import { pickWarning } from '../versions/cross-reads.js';
import { pickRuntime, type RuntimePick } from '../versions/pick-runtime.js';
import { applyPrePasses, type PrePassId } from '../versions/pre-passes.js';
import { compareMinors, isBinarySkeleton, skeletonVersion } from '../versions/skeleton-version.js';
import { UnsupportedSpineVersionError } from '../versions/unsupported-version.js';
import type {
  AssetsPort,
  DisplayNode,
  EngineOptions,
  SkeletonData,
  SkeletonSource,
  SpinePort,
  SpineRuntimeInfo,
} from '../ports/index.js';
import { cached } from '../shared/memo.js';
import { warnInConsole } from '../shared/warn.js';
import { loadedPort, type RuntimeAdapter } from './adapter.js';
import { builtData, sourceFromAssets } from './from-assets.js';
import { withPages } from './with-pages.js';

export interface CompositeOptions extends EngineOptions {
  /** What `readSkeletonFromAssets` reads. */
  assets?: Pick<AssetsPort, 'get'>;
}

const rewritten = new WeakMap<SkeletonSource, Map<string, SkeletonSource>>();

/** Returns the same object each time, so that the runtime parses the export once. */
function afterPrePasses(source: SkeletonSource, passes: readonly PrePassId[]): SkeletonSource {
  if (!passes.length) return source;
  const byPasses = cached(rewritten, source, () => new Map());
  return cached(byPasses, passes.join(), () => ({ ...source, skeleton: rewrite(source, passes) }));
}

function rewrite({ name, skeleton }: SkeletonSource, passes: readonly PrePassId[]): object {
  try {
    return applyPrePasses(skeleton, passes);
  } catch (cause) {
    const message = `${name} is damaged (${clauseOf(cause)}). Export it again from Spine.`;
    throw new SpineStageError('bad-skeleton', message, { cause });
  }
}

/** A spine port over several runtimes. A read goes by the export's version, and any other call by its owner. */
export function createCompositeSpinePort<Node extends DisplayNode>(
  adapters: readonly RuntimeAdapter<Node>[],
  { pin, warn = warnInConsole, assets }: CompositeOptions = {},
): SpinePort<Node> {
  const runtimes = adapters.map((adapter) => ({
    ...adapter.info,
    readsBinary: adapter.readsBinary,
    adapter,
  }));
  runtimes.sort((a, b) => compareMinors(a.minor, b.minor));
  const minors = runtimes.map(({ minor }) => minor);
  const twice = minors.find((minor, index) => minors.indexOf(minor) !== index);
  if (twice) throw new Error(`An engine takes one runtime per Spine minor, and was given two for ${twice}.`);

  const reported = new WeakSet<object>();
  const ownerOf = (object: unknown) => adapters.find(({ port }) => port?.owns(object));

  function portOf(data: SkeletonData) {
    const port = ownerOf(data)?.port;
    if (port) return port;
    throw new Error(`None of this engine's runtimes (${minors.join(', ')}) read that skeleton data.`);
  }

  function warnOf(pick: RuntimePick<SpineRuntimeInfo>, { name, skeleton }: SkeletonSource): void {
    if (pick.step === 'exact' || reported.has(skeleton)) return;
    reported.add(skeleton);
    warn(pickWarning(pick, skeleton, name) as string);
  }

  function reviewed(data: SkeletonData, file: string): SkeletonData {
    ownerOf(data)?.port?.review?.(data, file);
    return data;
  }

  function readSkeleton(source: SkeletonSource): SkeletonData {
    const version = skeletonVersion(source.skeleton);
    const binary = isBinarySkeleton(source.skeleton);
    const pick = pickRuntime(version, runtimes, { pin, binary });
    if (!pick)
      throw new UnsupportedSpineVersionError({ file: source.name, version, binary, registered: minors });
    const port = loadedPort(pick.runtime.adapter, source.name);
    warnOf(pick, source);
    return reviewed(port.readSkeleton(withPages(afterPrePasses(source, pick.prePasses))), source.name);
  }

  return {
    runtimes: runtimes.map(({ adapter }) => adapter.info),
    runtimeOf: (object) => ownerOf(object)?.info,

    prepare(exports) {
      const exportMinors = Array.from(exports, (each) => (typeof each === 'object' ? each.minor : each));
      // A .skel passes over a pin to a runtime that reads only JSON.
      const picks = exportMinors.flatMap((minor) =>
        [false, true].map((binary) => pickRuntime(minor, runtimes, { pin, binary })),
      );
      const loads = picks.flatMap(
        (pick) => (!pick?.runtime.adapter.port && pick?.runtime.adapter.load?.()) || [],
      );
      return loads.length ? Promise.all(loads).then(() => undefined) : undefined;
    },

    readSkeleton,
    readSkeletonFromAssets(aliases) {
      const get = (alias: string) => assets?.get(alias);
      const built = builtData(get(aliases.skeleton));
      return built && ownerOf(built)
        ? reviewed(built, aliases.skeleton)
        : readSkeleton(sourceFromAssets(get, aliases));
    },

    describe: (data) => portOf(data).describe(data),
    createRig: (data, previous) => portOf(data).createRig(data, previous),
  };
}
