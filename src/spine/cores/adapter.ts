import type { Painter, SkeletonData, SkeletonSource, SpineRuntimeInfo } from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import type { RuntimeAdapter } from '../adapter.js';
import type { Core } from '../core.js';
import { describe } from '../describe.js';
import type { Dialect } from '../dialects/dialect.js';
import { SpineRig } from '../pose/rig.js';
import { pagesOf, parseSkeleton } from '../read-skeleton.js';
import type * as spine from '../spine-ts.js';
import { needsSolvers } from './needs-solvers.js';
import { PaintedSkeleton, TexturedData, displaysByNode } from './painted-skeleton.js';
import { provideSolvers } from './solver-stand-ins.js';

export type BindCore = (classes: object, info: SpineRuntimeInfo, painter: Painter) => RuntimeAdapter;

/** Gives the function that binds one of our own cores to a painter. Every binding shares the parsed skeletons. */
export function defineCore(dialect: Dialect): BindCore {
  /** By skeleton, then by its atlas's first page. */
  const parsed = new WeakMap<object, WeakMap<object, spine.SkeletonData>>();
  const textured = new WeakMap<SkeletonSource, TexturedData>();

  function read(classes: spine.SpineClasses, source: SkeletonSource, minor: string): TexturedData {
    const textures = pagesOf(source);
    const [atlas = source] = textures.keys();
    const byAtlas = cached(parsed, source.skeleton, () => new WeakMap());
    return new TexturedData(
      cached(byAtlas, atlas, () => parseSkeleton(classes, minor, source, (region) => region)),
      textures,
      source.display,
    );
  }

  const own = (data: SkeletonData) => data as TexturedData;
  return (module, info, painter) => {
    const classes = module as spine.SpineClasses;
    const core: Core = { classes, dialect, ySign: -1 };
    provideSolvers(classes);
    return {
      info,
      readsBinary: classes.SkeletonBinary !== undefined,
      port: {
        owns: (object) =>
          object instanceof TexturedData
            ? object.data instanceof classes.SkeletonData
            : displaysByNode.get(object as object)?.skeleton instanceof classes.Skeleton,
        needsSolvers: (skeleton) => needsSolvers(classes, skeleton),
        readSkeleton: (source) => cached(textured, source, () => read(classes, source, info.minor)),
        describe: (data) => describe(classes, own(data).data),
        createRig(data, previous) {
          const display = previous && displaysByNode.get(previous.view);
          if (!(previous instanceof SpineRig) || display?.skeleton.data !== own(data).data)
            return new SpineRig(core, new PaintedSkeleton(core, painter, own(data)), data);
          previous.replaceNode(data, () => display.repaint(painter, own(data)));
          return previous as SpineRig<PaintedSkeleton['node']>;
        },
      },
    };
  };
}
