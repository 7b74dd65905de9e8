// Of an export with several pages, a <spine-anim> fetches those that its skins use.
import type { LoadedExport } from '../../src/loading/load-export.js';
import type { LoadOptions } from '../../src/loading/options.js';
import { parseSkins } from '../../src/playback/program.js';
import type { AtlasPage, AtlasRegion, Engine } from '../../src/ports/index.js';
import type { Problem } from '../../src/shared/errors.js';
import { reportProblem } from '../base/report.js';
import type { AnimOwner } from './owner.js';

/** The pages that a `skin` attribute needs, or nothing for all: a game's own runtime has regions that name none. */
function pagesFor(text: string, loaded: LoadedExport, { spine, display }: Engine): AtlasPage[] | undefined {
  const source = loaded.sourceFor(display);
  const info = spine.describe(spine.readSkeleton(source));
  const named = parseSkins(text, info);
  const worn = named.every((skin) => info.skins.includes(skin)) ? named : parseSkins('', info);
  const skins = info.skins.filter((skin) => skin === 'default' || worn.includes(skin));
  const regions = skins.flatMap((skin) => info.regionsOf(skin)) as (AtlasRegion | undefined)[];
  const pages = [...new Set(regions.map((region) => region?.page as AtlasPage))];
  return pages.every((page) => source.pages?.includes(page)) ? pages : undefined;
}

/** Only a runtime can tell which pages a skin uses, so this waits for the stage's. */
export async function fetchWornPages(
  owner: AnimOwner,
  loaded: LoadedExport,
  request: LoadOptions,
): Promise<void> {
  const { engines, stage } = owner.host;
  const { signal, onProgress, isInView } = request;
  await engines.ensure();
  const { engine } = stage;
  await engine?.spine.prepare([loaded.minor]);
  signal?.throwIfAborted();
  await loaded.fetchPages?.(engine && pagesFor(owner.skin, loaded, engine), { onProgress, isInView });
}

/** Puts on the owner's `skin`: at once if its pages are there, and otherwise when they are. Never rejects. */
export function wearSkin(owner: AnimOwner): Promise<void> | undefined {
  const { actor, skin } = owner;
  const { source, engine, rig } = actor;
  const isStillWanted = () => actor.source === source && owner.skin === skin;
  if (!source) return undefined;
  if (!engine || !rig) {
    // The build that is to come wears it, and then its pages can be told.
    actor.skin = skin;
    const built = owner.host.engines.idle(true).then(() => actor.building);
    return built.then(() => (actor.rig && isStillWanted() ? wearSkin(owner) : undefined));
  }

  const fetching = source.fetchPages?.(pagesFor(skin, source, engine), {
    isInView: () => owner.host.box.inView,
  });
  if (fetching) {
    return fetching.then(
      () => (isStillWanted() ? wearSkin(owner) : undefined),
      (error: Problem) => {
        if (!isStillWanted()) return;
        reportProblem(owner, error);
        if (error.code === 'network') owner.retryWhenOnline();
      },
    );
  }
  if (actor.skin !== skin) actor.skin = skin;
  // A rig has the textures that there were when it was built.
  if (rig.data !== engine.spine.readSkeleton(source.sourceFor(engine.display))) actor.rebuild();
  return undefined;
}
