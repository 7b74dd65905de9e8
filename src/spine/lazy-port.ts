import type { SpinePort } from '../ports/index.js';

/** A port whose own code is loaded by the first `prepare`. */
export function lazyPort(load: () => Promise<SpinePort>): SpinePort {
  let port: SpinePort | undefined;
  let failure: unknown = new Error('The Spine runtimes are lazy. Await engine.spine.prepare(minors) first.');
  function needed(): SpinePort {
    if (!port) throw failure;
    return port;
  }
  return {
    takesLatePages: true,
    get runtimes() {
      return port?.runtimes ?? [];
    },
    prepare: (exports) =>
      port
        ? port.prepare(exports)
        : load().then(
            (loaded) => (port ??= loaded).prepare(exports),
            (error: unknown) => void (failure = error),
          ),
    runtimeOf: (object) => port?.runtimeOf(object),
    readSkeleton: (source) => needed().readSkeleton(source),
    readSkeletonFromAssets: (aliases) => needed().readSkeletonFromAssets(aliases),
    describe: (data) => needed().describe(data),
    createRig: (data, previous) => needed().createRig(data, previous),
  };
}
