import type { Painter, SpinePort } from '../ports/index.js';
import { loadChunk } from '../shared/errors.js';
import type { CompositeOptions } from '../spine/composite.js';

/** Set once `loadSkeletons` has resolved. */
export let skeletons: typeof import('./skeletons.js') | undefined;

export async function loadSkeletons(): Promise<NonNullable<typeof skeletons>> {
  return (skeletons ??= await loadChunk('skeletons', import('./skeletons.js')));
}

/** A port over the built-in runtimes, whose own code comes with the first `prepare`. */
export function lazySpinePort(painter: () => Promise<Painter>, options: CompositeOptions): SpinePort {
  let port: SpinePort | undefined;
  let failure: unknown = new Error('The Spine runtimes are lazy. Await engine.spine.prepare(minors) first.');
  const loaded = () => (port ??= skeletons?.createSpinePort(painter, options));
  function needed(): SpinePort {
    const found = loaded();
    if (!found) throw failure;
    return found;
  }
  return {
    takesLatePages: true,
    get runtimes() {
      return loaded()?.runtimes ?? [];
    },
    prepare: (minors) =>
      skeletons
        ? needed().prepare(minors)
        : loadSkeletons().then(
            () => needed().prepare(minors),
            (error: unknown) => void (failure = error),
          ),
    runtimeOf: (object) => loaded()?.runtimeOf(object),
    readSkeleton: (source) => needed().readSkeleton(source),
    readSkeletonFromAssets: (aliases) => needed().readSkeletonFromAssets(aliases),
    describe: (data) => needed().describe(data),
    claimOf: (data, animation) => needed().claimOf(data, animation),
    createRig: (data, previous) => needed().createRig(data, previous),
  };
}
