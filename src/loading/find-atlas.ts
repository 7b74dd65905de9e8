import { SpineStageError } from '../shared/errors.js';
import { candidatesFor } from './atlas-names.js';
import { speculative } from './lease.js';
import { loadFile, type FoundFile, type LoadedFile } from './load-file.js';
import type { LoadGroup } from './load-group.js';
import { unlessMissing } from './missing-files.js';
import { inherited } from './options.js';
import { fileNameOf } from './urls.js';

/** Asks for all at once, and takes the earliest in the list that is there. */
async function firstOf(urls: readonly string[], { options, scope }: LoadGroup) {
  const probes = urls.map((url) => {
    const probe = scope.child();
    const loading = unlessMissing(probe.hold(loadFile(url, inherited(options, probe.signal))));
    return { url, probe, loading: speculative(loading) };
  });
  let found: FoundFile | undefined;
  for (const { url, probe, loading } of probes) {
    const file = found ? undefined : await loading;
    if (file) found = { url, file };
    else probe.end();
  }
  return found;
}

/**
 * Looks beside a skeleton for its atlas. The likely names are tried while the skeleton downloads; the
 * others only once it has come and may need images, so that a usual export makes no failing request.
 */
export async function findAtlas(
  skeletonUrl: string,
  skeleton: Promise<LoadedFile>,
  group: LoadGroup,
): Promise<FoundFile | undefined> {
  const [likely] = candidatesFor(skeletonUrl);
  const early = await firstOf(likely, group);
  if (early) return early;
  const rest = (await skeleton).bases(skeletonUrl).flatMap((base) => candidatesFor(base).flat());
  const untried = rest.filter((url) => !likely.includes(url));
  return firstOf(untried, group);
}

export function missingAtlas(skeletonUrl: string): SpineStageError {
  const names = candidatesFor(skeletonUrl).flat().map(fileNameOf);
  const searched = names.length ? `none of ${names.join(', ')} is beside it` : 'it has no folder to look in';
  return new SpineStageError(
    'not-found',
    `${fileNameOf(skeletonUrl)} needs images and has no atlas: ${searched}. ` +
      'Name one with "atlas", or export one from Spine by ticking "Pack" under "Texture atlas".',
    { url: skeletonUrl },
  );
}
