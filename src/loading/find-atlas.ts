import { loadChunk } from '../shared/errors.js';
import { likelyAtlases } from './atlas-names.js';
import type { FoundAtlas } from './load-atlas.js';
import type { FoundFile } from './load-file.js';
import type { LoadGroup } from './load-group.js';
import { unlessMissing } from './missing-files.js';
import type { SkeletonFile } from './skeleton-file.js';
import type { PageUrls } from './urls.js';

/**
 * Looks beside a skeleton for its atlas. The likely name is tried while the skeleton downloads; the
 * others only once it has come and may need images, so that a usual export makes no failing request.
 */
export async function findAtlases(
  skeletonUrl: string,
  reading: Promise<SkeletonFile & Pick<FoundFile, 'file'>>,
  pages: PageUrls | undefined,
  group: LoadGroup,
): Promise<FoundAtlas[]> {
  for (const url of likelyAtlases(skeletonUrl)) {
    const found = await unlessMissing(group.found(url));
    if (found) return [found];
  }
  const skeleton = await reading;
  if (skeleton.needsImages === false) return [];
  const { searchForImages } = await loadChunk('finding an atlas', import('./search/search-for-images.js'));
  return searchForImages({ ...skeleton, url: skeletonUrl }, pages, group);
}
