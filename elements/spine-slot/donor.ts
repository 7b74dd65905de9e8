import { skeletons } from '../../src/bundles/lazy-spine.js';
import { onceLoaded, type Lease } from '../../src/loading/lease.js';
import type { LoadedExport } from '../../src/loading/load-export.js';
import type { LoadOptions } from '../../src/loading/options.js';
import type { Engine } from '../../src/ports/index.js';
import { ForeignAttachments } from '../../src/spine/pose/foreign-attachment.js';
import type { StageHost } from '../host/stage-host.js';

/** Loads the donor, which is the export that `from` names, and the runtime that reads it on the stage's engine. */
export async function loadDonor(
  host: StageHost,
  url: string,
  options: LoadOptions,
): Promise<Lease<LoadedExport>> {
  const lease = await (await skeletons.load()).loadExport(url, options);
  const preparing = host.engines.ensure().then(() => host.stage.engine?.spine.prepare([lease.value]));
  return onceLoaded(lease, preparing, options.signal);
}

export function attachmentsOf(loaded: LoadedExport, { spine, display }: Engine): ForeignAttachments {
  const rig = spine.createRig(spine.readSkeleton(loaded.sourceFor(display)));
  const attachments = new ForeignAttachments(rig);
  rig.destroy();
  return attachments;
}
