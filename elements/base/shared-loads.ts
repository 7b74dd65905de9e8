// A game adds elements in every frame, nearly always with a source that others show. Those take the loaded files at
// once, and so appear in the frame that made them.
import type { Lease } from '../../src/loading/lease.js';
import type { Progress } from '../../src/loading/options.js';

interface SharedLoad {
  readonly lease: Lease<unknown>;
  readonly progress: Progress | undefined;
  users: number;
}

const loads = new Map<string, SharedLoad>();

function use<Loaded>(id: string, load: SharedLoad): Lease<Loaded> & Pick<SharedLoad, 'progress'> {
  let isHeld = true;
  load.users++;
  const release = () => {
    if (isHeld && !--load.users) {
      if (loads.get(id) === load) loads.delete(id);
      load.lease.release();
    }
    isHeld = false;
  };
  return { value: load.lease.value as Loaded, release, progress: load.progress };
}

/** Offers a finished load to later elements. Use the lease that this returns, in place of the one given. */
export function shareLoad<Loaded>(
  id: string,
  lease: Lease<Loaded>,
  progress: Progress | undefined,
): Lease<Loaded> {
  if (loads.has(id)) return lease;
  const load = { lease, progress, users: 0 };
  loads.set(id, load);
  return use(id, load);
}

export function borrowLoad<Loaded>(id: string): ReturnType<typeof use<Loaded>> | undefined {
  const load = loads.get(id);
  return load && use(id, load);
}

/** A reload may replace any file, so nothing that was loaded before it is handed out again. */
export function forgetSharedLoads(): void {
  loads.clear();
}
