import type { AtlasPage } from '../ports/index.js';
import { packedArea } from '../shared/regions.js';
import { Signal } from '../shared/signal.js';
import { speculative } from './lease.js';
import { LoadGroup } from './load-group.js';
import { shareImage, type LoadedImage } from './load-image.js';
import type { LoadOptions } from './options.js';

/** The pages of an atlas, when they are deferred until something needs them. */
export interface LatePages {
  /** Fetches some pages, or all. Returns `undefined` if they are loaded already. */
  fetch(
    pages?: readonly AtlasPage[],
    options?: Pick<LoadOptions, 'onProgress' | 'isInView'>,
  ): Promise<unknown> | undefined;
  /** A transparent image, which stands in for each page until it has come. */
  readonly placeholder: LoadedImage;
  readonly arrived: Signal;
  /** Emits the download of a page that was drawn before anyone had fetched it. */
  readonly missed: Signal<Promise<unknown>>;
}

const statesItsSize = (page: AtlasPage) =>
  page.regions
    .map(packedArea)
    .every(({ x, y, width, height }) => x + width <= page.width && y + height <= page.height);

/** Gives nothing if a page does not state its size, without which the skeleton cannot be read ahead of it. */
export async function deferPages(
  pages: readonly AtlasPage[],
  load: (pages: readonly AtlasPage[], group: LoadGroup) => Promise<unknown> | undefined,
  arrived: Signal,
  group: LoadGroup,
): Promise<LatePages | undefined> {
  if (!pages.every(statesItsSize)) return undefined;
  const image = await createImageBitmap(new ImageData(1, 1));
  const missed = new Signal<Promise<unknown>>();
  for (const page of pages) {
    page.onDrawn = () => {
      page.onDrawn = undefined;
      missed.emit(speculative(Promise.resolve(load([page], group))));
    };
  }
  return {
    fetch: (wanted = pages, options) =>
      load(wanted, options ? new LoadGroup({ ...group.options, ...options }, group.scope) : group),
    placeholder: shareImage('data:,', { image, pma: false }, group),
    arrived,
    missed,
  };
}
