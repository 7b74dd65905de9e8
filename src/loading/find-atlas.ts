import type { SpineStageError } from '../shared/errors.js';
import { lazy } from '../shared/lazy.js';
import { likelyAtlases, withOtherExtension } from './atlas-names.js';
import type { FoundAtlas } from './atlas.js';
import type { FoundFile } from './load-file.js';
import type { LoadGroup } from './load-group.js';
import { unlessMissing } from './missing-files.js';
import type { SkeletonFile } from './skeleton-file.js';
import type { PageUrls } from './urls.js';

const search = lazy('finding an atlas', () => import('./search/search-for-images.js'));

/**
 * Looks beside a skeleton for its atlas, skipping the URLs already `missed`. The likely name is tried while the
 * skeleton downloads. Other names wait until the skeleton is known to need images, so that a usual export makes no
 * failing request. With no atlas, returns the error to throw if the skeleton does need one.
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
  const skeleton = { ...(await reading), url: skeletonUrl };
  if (skeleton.needsImages === false) return [];
  const renamed = await firstOf(likely.map(withOtherExtension));
  return renamed ?? (await search.load()).searchForImages(skeleton, pages, group, tried);
}
