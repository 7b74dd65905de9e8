import { SpineStageError } from '../../shared/errors.js';
import { regionFinder } from '../../shared/regions.js';
import { parseAtlas, type FoundAtlas } from '../atlas.js';
import type { FoundFile } from '../load-file.js';
import type { LoadGroup } from '../load-group.js';
import { isMissing } from '../missing-files.js';
import { readAs } from '../read-as.js';
import type { SkeletonFile } from '../skeleton-file.js';
import { isOpaque, siblingUrl, type PageUrls } from '../urls.js';
import { otherAtlasNames, ownAtlasNames } from './atlas-guesses.js';
import { findLooseImages } from './loose-images.js';
import { wantedImages, type WantedImages } from './wanted-images.js';

/** An atlas that exists, and which of the wanted images it has. */
interface Guess extends FoundAtlas {
  has: string[];
  regionCount: number;
}

/**
 * Looks for the images of a skeleton whose atlas is not at the URLs `tried`. With none found, throws if the skeleton
 * is known to need images, and otherwise returns the error.
 */
export async function searchForImages(
  skeleton: SkeletonFile & FoundFile,
  pages: PageUrls | undefined,
  group: LoadGroup,
  tried: Set<string>,
): Promise<FoundAtlas[] | SpineStageError> {
  const { url, file, needsImages } = skeleton;
  const wanted = wantedImages(skeleton, file.name);
  const bases = file.bases(url).filter((base) => !isOpaque(base));
  const own = new Set(bases.flatMap((base) => ownAtlasNames(base).map((name) => siblingUrl(base, name))));
  const [first = [], ...later] = bases.length && wanted.names.length ? otherAtlasNames(url) : [];
  const urlsOf = (names: string[]) => bases.flatMap((base) => names.map((name) => siblingUrl(base, name)));

  const guesses: Guess[] = [];
  for (const round of [[...own, ...urlsOf(first)], ...later.map(urlsOf)]) {
    const urls = round.filter((guess) => !tried.has(guess) && tried.add(guess));
    const results = await Promise.allSettled(
      urls.map(async (guess) => weigh(await group.found(guess), wanted)),
    );
    group.scope.signal.throwIfAborted();
    guesses.push(...results.flatMap((result) => (result.status === 'fulfilled' ? result.value : [])));

    const chosen = choose(guesses, wanted);
    if (chosen.length) return chosen;
    // A fault in an atlas of the skeleton's own name is reported. Any other atlas was only a bad guess.
    for (const [index, result] of results.entries()) {
      if (!own.has(urls[index] as string)) break;
      if (result.status === 'fulfilled') return [result.value];
      if (!isMissing(result.reason)) throw result.reason;
    }
  }

  const loose = bases.length ? await findLooseImages(skeleton, wanted, pages, group) : undefined;
  if (loose) return [loose];
  const error = missingAtlas(skeleton, guesses, wanted);
  if (needsImages) throw error;
  return error;
}

async function weigh(found: FoundFile, { names, isExact }: WantedImages): Promise<Guess> {
  const pages = await readAs(found.file, 'a Spine atlas', parseAtlas);
  const regions = pages.flatMap((page) => page.regions);
  const find = regionFinder(pages);
  // A .skel names a sequence without the numbers of its frames.
  const sequences = new Set(isExact ? [] : regions.map(({ name }) => name.replace(/\d+$/, '')));
  const has = names.filter((name) => find(name) ?? sequences.has(name));
  return { ...found, isGuess: true, has, regionCount: regions.length };
}

/** The guess with the most images, then any that add more. Empty if together they have too few. */
function choose(guesses: readonly Guess[], { names, isExact }: WantedImages): Guess[] {
  const found = new Set<string>();
  // A .skel lists image names among other names, so a match in a second atlas proves nothing.
  const chosen = [...guesses]
    .sort((a, b) => b.has.length - a.has.length)
    .slice(0, isExact ? undefined : 1)
    .filter(({ has }) => {
      const before = found.size;
      for (const name of has) found.add(name);
      return found.size > before;
    });
  // An image can take three of the names in a .skel: its placeholder's, its attachment's and its own.
  const needed = isExact ? names.length : Math.min(names.length / 3, chosen[0]?.regionCount ?? 0);
  return found.size >= needed / 2 ? chosen : [];
}

function missingAtlas(
  { url, file }: FoundFile,
  guesses: readonly Guess[],
  wanted: WantedImages,
): SpineStageError {
  const share = ({ has }: Guess) =>
    wanted.isExact ? `${has.length} of its ${wanted.names.length}` : 'too few of its';
  const unfit = guesses.map((guess) => ` ${guess.file.name} is there, but has ${share(guess)} images.`);
  const searched = isOpaque(url)
    ? 'it has no folder to look in'
    : `${ownAtlasNames(url)[0]} is not beside it, nor is one of another usual name, nor are its loose images`;
  return new SpineStageError(
    'not-found',
    `${file.name} needs images and has no atlas: ${searched}.${unfit.join('')} ` +
      'Name one with "atlas", or export one from Spine by ticking "Pack" under "Texture atlas".',
    { url },
  );
}
