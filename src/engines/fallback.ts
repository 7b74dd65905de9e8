import { LoadedFile } from '../loading/load-file.js';
import type {
  DisplayNode,
  Engine,
  ExportToRead,
  RuntimePin,
  SkeletonSource,
  SpinePort,
} from '../ports/index.js';
import { lazy } from '../shared/lazy.js';
import { cached } from '../shared/memo.js';
import type { RuntimeAdapter } from '../spine/adapter.js';
import { builtData, sourceFromAssets } from '../spine/from-assets.js';
import { withPages } from '../spine/with-pages.js';
import { CORE_MINORS, holds, needsUpgrade } from '../versions/format-signs.js';
import { UNVERSIONED } from '../versions/pick-runtime.js';
import { compareMinors, isBinarySkeleton, minorOf, skeletonVersion } from '../versions/skeleton-version.js';

/** Spine 4.3 renamed a linked mesh's `parent`. */
const OLD_LINKED_MESH = 'skins.*.attachments.*.*.parent'.split('.');

const exportMinor = (skeleton: object) => minorOf(skeletonVersion(skeleton));
const isBefore = (minor: string, other: string) => compareMinors(minor, other) < 0;

/** Whether the runtime of a minor reads everything that an export holds. */
function readsWhole(runtime: string, skeleton: object): boolean {
  const minor = exportMinor(skeleton);
  if (minor === runtime) return true;
  if (isBinarySkeleton(skeleton) || (minor && (isBefore(minor, '4.0') || isBefore(runtime, minor))))
    return false;
  return !needsUpgrade(skeleton, runtime) && (isBefore(runtime, '4.3') || !holds(skeleton, OLD_LINKED_MESH));
}

/** Whether an export must be rewritten before any of our cores reads it. */
function isOutdated(skeleton: object): boolean {
  const minor = exportMinor(skeleton) ?? '0.0';
  if (isBinarySkeleton(skeleton)) return isBefore(minor, '3.8');
  return CORE_MINORS.includes(minor) ? needsUpgrade(skeleton, minor) : isBefore(minor, '3.7');
}

const upgrader = lazy('old exports', () => import('../loading/upgrade-file.js'));
const files = new WeakMap<object, LoadedFile>();
const upgradedSources = new WeakMap<SkeletonSource, SkeletonSource>();

/** Throws for a damaged export. */
function upgrade(skeleton: object, name: string) {
  const file = cached(files, skeleton, () => new LoadedFile(name, name, new Uint8Array()));
  return upgrader.module?.upgradeFile(
    file,
    skeleton instanceof ArrayBuffer ? new Uint8Array(skeleton) : skeleton,
  );
}

function afterUpgrade(read: ExportToRead): ExportToRead[] {
  try {
    const upgraded = read.skeleton && isOutdated(read.skeleton) && upgrade(read.skeleton, 'The skeleton');
    return [upgraded ? { minor: exportMinor(upgraded.skeleton) } : read];
  } catch {
    // Reading the export fails again, and reports the cause.
    return [];
  }
}

/**
 * The default engine's spine port. The installed runtime reads every export that it reads whole, at once and as a
 * `Spine`. The rest go to `port`, which has our own cores. An export with a pin goes to `port` as it is.
 */
export function preferInstalled<Node extends DisplayNode>(
  port: SpinePort<Node>,
  installed: RuntimeAdapter,
  assets: Engine['assets'],
  pin: RuntimePin = {},
): SpinePort<Node> {
  const isPinned = (skeleton: object) => pin[exportMinor(skeleton) ?? UNVERSIONED] !== undefined;
  const suitsInstalled = (skeleton: object) =>
    !isPinned(skeleton) && readsWhole(installed.info.minor, skeleton);

  function readSkeleton(source: SkeletonSource) {
    const { skeleton, name } = source;
    if (installed.port && suitsInstalled(skeleton)) return installed.port.readSkeleton(withPages(source));
    const upgraded = !isPinned(skeleton) && isOutdated(skeleton) && upgrade(skeleton, name);
    return port.readSkeleton(
      upgraded ? cached(upgradedSources, source, () => ({ ...source, ...upgraded })) : source,
    );
  }

  return {
    ...port,
    readSkeleton,
    readSkeletonFromAssets(aliases) {
      const get = (alias: string) => assets.get(alias);
      return builtData(get(aliases.skeleton))
        ? port.readSkeletonFromAssets(aliases)
        : readSkeleton(sourceFromAssets(get, aliases));
    },
    prepare(exports) {
      const others = Array.from(exports, (each): ExportToRead =>
        typeof each === 'object' ? each : { minor: each },
      ).filter(({ skeleton }) => !skeleton || !suitsInstalled(skeleton));
      if (!others.some(({ skeleton }) => skeleton && !isPinned(skeleton) && isOutdated(skeleton)))
        return port.prepare(others);
      // Without that code, reading an old export reports its version as unsupported.
      const prepareUpgraded = () => port.prepare(others.flatMap(afterUpgrade));
      return upgrader.module ? prepareUpgraded() : upgrader.load().then(prepareUpgraded, prepareUpgraded);
    },
  };
}
