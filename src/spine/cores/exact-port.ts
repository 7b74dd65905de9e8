import type { ExportToRead, Painter, SpinePort } from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import {
  JSON_ONLY_MINORS,
  isBinarySkeleton,
  minorOf,
  skeletonVersion,
} from '../../versions/skeleton-version.js';
import { loadedPort, type RuntimeAdapter } from '../adapter.js';
import { bindBuiltIn, type CorePart } from './bind-built-in.js';
import { builtInRuntimes } from './built-in-runtimes.js';

/**
 * The elements' spine port. It reads an export of a known minor and format with that minor's core, and loads only
 * the parts of it that the export needs. The lazy `router` takes the rest: bare minors, versions with no core,
 * a game's assets and an atlas that is still text.
 */
export function createExactPort(painter: () => Promise<Painter>, router: SpinePort): SpinePort {
  const runtimes = builtInRuntimes();
  const infos = runtimes.map(({ minor, name }) => ({ minor, name }));
  const adapters = new Map<string, RuntimeAdapter>();
  const ownerOf = (object: object) => [...adapters.values()].find(({ port }) => port?.owns(object));
  const portOf = (data: object) => ownerOf(data)?.port ?? router;

  function adapterFor({ minor, binary, skeleton }: ExportToRead): RuntimeAdapter | undefined {
    const runtime = runtimes.find((each) => each.minor === minor);
    if (!runtime || binary === undefined) return undefined;
    // The loader turns such a `.skel` into JSON.
    const format = binary && !JSON_ONLY_MINORS.includes(runtime.minor) ? 'skel' : 'json';
    const bound = (...parts: CorePart[]) =>
      cached(adapters, runtime.minor + parts.join(), () => bindBuiltIn(runtime, painter, parts));
    let adapter = bound(format);
    if (skeleton && adapter.port?.needsSolvers?.(skeleton)) adapter = bound(format, 'solvers');
    // A router that has loaded may have this core already, and then nothing has to wait.
    return adapter.port || adapter.failure || !router.runtimes.length ? adapter : undefined;
  }

  function prepare(exported: ExportToRead | string | undefined): Promise<void> | undefined {
    const adapter = typeof exported === 'object' ? adapterFor(exported) : undefined;
    if (!adapter) return router.prepare([exported]);
    // Only a loaded reader can tell whether the export needs solvers too.
    return adapter.port ? undefined : adapter.load?.().then(() => adapter.port && prepare(exported));
  }

  return {
    runtimes: infos,
    runtimeOf(object) {
      const found = ownerOf(object)?.info ?? router.runtimeOf(object);
      return infos.find(({ minor }) => minor === found?.minor);
    },
    prepare(exports) {
      const loads = [...exports].flatMap((each) => prepare(each) ?? []);
      return loads.length ? Promise.all(loads).then(() => undefined) : undefined;
    },
    readSkeleton(source) {
      const { name, skeleton, atlasText, pages } = source;
      if (atlasText && !pages) return router.readSkeleton(source);
      const adapter = adapterFor({
        minor: minorOf(skeletonVersion(skeleton)),
        binary: isBinarySkeleton(skeleton),
        skeleton,
      });
      return (adapter ? loadedPort(adapter, name) : router).readSkeleton(source);
    },
    readSkeletonFromAssets: (aliases) => router.readSkeletonFromAssets(aliases),
    describe: (data) => portOf(data).describe(data),
    createRig: (data, previous) => portOf(data).createRig(data, previous),
  };
}
