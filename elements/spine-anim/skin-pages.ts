// Of an export with several pages, a <spine-anim> fetches those that its skins use.
import type { LoadedExport } from '../../src/loading/load-export.js';
import type { LoadOptions } from '../../src/loading/options.js';
import { chooseSkin } from '../../src/playback/choose-skin.js';
import { parseProgram, parseSkins } from '../../src/playback/program.js';
import type { AtlasPage, AtlasRegion, Engine } from '../../src/ports/index.js';
import type { Problem } from '../../src/shared/errors.js';
import { reportProblem } from '../base/report.js';
import type { AnimOwner } from './owner.js';

/** Ends what `followPages` began for an owner. */
const unfollowers = new WeakMap<AnimOwner, (() => void)[]>();

/** The pages that the owner's skins need, or nothing for all. */
function pagesFor(
  owner: AnimOwner,
  loaded: LoadedExport,
  { spine, display }: Engine,
): AtlasPage[] | undefined {
  if (!spine.takesLatePages) return undefined;
  const info = spine.describe(spine.readSkeleton(loaded.sourceFor(display)));
  const named = parseSkins(owner.skin, info);
  const isNamed = named.length && named.every((skin) => info.skins.includes(skin));
  const worn = isNamed ? named : [chooseSkin(info, parseProgram(owner.animation, info).flat())];
  const skins = info.skins.filter((skin) => skin === 'default' || worn.includes(skin));
  const regions = skins.flatMap((skin) => info.regionsOf(skin)) as (AtlasRegion | undefined)[];
  return [...new Set(regions.flatMap((region) => region?.page ?? []))];
}

function report(owner: AnimOwner, error: Problem): void {
  reportProblem(owner, error);
  if (error.code === 'network') owner.retryWhenOnline();
}

/** Only a runtime can tell which pages a skin uses, so this waits for the stage's. */
export async function fetchWornPages(
  owner: AnimOwner,
  loaded: LoadedExport,
  request: LoadOptions,
): Promise<void> {
  const { engines, stage } = owner.host;
  const { signal, onProgress, isInView } = request;
  await engines.prepare(loaded);
  const { engine } = stage;
  signal?.throwIfAborted();
  await loaded.latePages?.fetch(engine && pagesFor(owner, loaded, engine), { onProgress, isInView });
}

/** Puts on the owner's `skin`: at once if its pages are there, and otherwise when they are. Never rejects. */
export function wearSkin(owner: AnimOwner): Promise<void> | undefined {
  const { actor, skin } = owner;
  const { source, engine, rig } = actor;
  const isStillWanted = () => actor.source === source && owner.skin === skin;
  const isInView = () => owner.host.box.inView;
  const fetching = engine && rig && source?.latePages?.fetch(pagesFor(owner, source, engine), { isInView });
  if (!fetching) actor.configure({ skin });
  return fetching?.then(
    () => void (isStillWanted() && wearSkin(owner)),
    (error: Problem) => void (isStillWanted() && report(owner, error)),
  );
}

/**
 * Redraws the owner as pages of its present source come. A page that no worn skin uses may be drawn all the same,
 * by a `<spine-slot>` or through the core's own skeleton, and is fetched then.
 */
export function followPages(owner: AnimOwner): void {
  const { actor } = owner;
  const late = actor.source?.latePages;
  for (const unfollow of unfollowers.get(owner) ?? []) unfollow();
  unfollowers.delete(owner);
  if (!late) return;
  const failed = (error: Problem) => report(owner, error);
  const waitForPage = (fetching: Promise<unknown>) => owner.waitFor(fetching.then(() => undefined, failed));
  unfollowers.set(owner, [late.arrived.add(() => actor.invalidate()), late.missed.add(waitForPage)]);
  // The skin may have changed since its pages were chosen.
  owner.waitFor(wearSkin(owner));
}
