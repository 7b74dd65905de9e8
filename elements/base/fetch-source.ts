import type { Lease } from '../../src/loading/lease.js';
import type { TrackedLoad } from '../host/load-tracker.js';
import type { StageHost } from '../host/stage-host.js';
import type { LoadRequest, SourceOwner } from './source-owner.js';

export interface Fetched<Loaded> {
  lease: Lease<Loaded> | undefined;
}

/** Loads an element's files, and keeps its stage informed. Resolves once the stage has an engine for them. */
export async function fetchSource<Loaded>(
  element: SourceOwner<Loaded>,
  { engines, loads, element: stage }: StageHost,
  tracked: TrackedLoad,
  options: Omit<LoadRequest, 'onVersion' | 'onProgress'>,
): Promise<Fetched<Loaded>> {
  const { signal } = options;
  void engines.idle(true);

  let lease: Lease<Loaded> | undefined;
  try {
    lease = await element.load?.({
      ...options,
      forceCanvas: stage.forceCanvas,
      onVersion(version, binary) {
        if (!signal.aborted) engines.expect({ version, binary });
      },
      onProgress({ loaded, total }) {
        if (signal.aborted) return;
        loads.noteBytes(tracked, { loaded, total });
        // A cached file reports at once, in the middle of an update.
        queueMicrotask(() => signal.aborted || element.emit('spine-progress', { loaded, total }));
      },
    });
    signal.throwIfAborted();
    await engines.ensure();
    return { lease };
  } catch (error) {
    lease?.release();
    throw error;
  }
}
