import { loadChunk, type SpineStageError } from '../shared/errors.js';
import { likelyAtlases, withOtherExtension } from './atlas-names.js';
import type { FoundAtlas } from './atlas.js';
import type { FoundFile } from './load-file.js';
import type { LoadGroup } from './load-group.js';
import { unlessMissing } from './missing-files.js';
import type { SkeletonFile } from './skeleton-file.js';
import type { PageUrls } from './urls.js';

/**
 * Looks beside a skeleton for its atlas, but not at the URLs that are `missed` already. The likely name is tried while
 * the skeleton downloads; the others only once it has come and may need images, so that a usual export makes no
 * failing request. Where there is none, it gives the error for a skeleton that turns out to need one.
 */
export async function findAtlases(
  skeletonUrl: string,
  reading: Promise<SkeletonFile & Pick<FoundFile, 'file'>>,
  pages: PageUrls | undefined,
  group: LoadGroup,
  missed: readonly string[] = [],
): Promise<FoundAtlas[] | SpineStageError> {
  const tried = new Set(missed);
  async function firstOf(urls: string[]): Promise<FoundAtlas[] | undefined> {
    for (const url of urls) {
      const found = !tried.has(url) && (await unlessMissing(group.found(url)));
      if (found) return [{ ...found, isGuess: true }];
      tried.add(url);
    }
    return undefined;
  }

  const likely = likelyAtlases(skeletonUrl);
  const usual = await firstOf(likely);
  if (usual) return usual;
  const skeleton = await reading;
  if (skeleton.needsImages === false) return [];
  const renamed = await firstOf(likely.map(withOtherExtension));
  if (renamed) return renamed;
  const { searchForImages } = await loadChunk('finding an atlas', import('./search/search-for-images.js'));
  return searchForImages({ ...skeleton, url: skeletonUrl }, pages, group, tried);
}
