import type { Instance } from '../instance.js';

/** One spine's animation state, from which another build of that spine can resume. */
export type SavedSpine = ReturnType<typeof saveSpine>;

/** Takes over the spine's pending promises. Call `restoreSpine` for a new build, and then always `settleSpine`. */
export function saveSpine({ sourceId, dressed, speed, paused, rig, player, overlays }: Instance) {
  return {
    sourceId,
    skin: rig.skins[0],
    settings: { dressed, speed, paused },
    animations: rig.info.animations,
    // First, because it takes the overlays out of `player.playbacks`.
    overlays: overlays.save(),
    /** By animation, the functions that resolve its promise. */
    resolvers: new Map(player.playbacks.map((playback) => [playback.animation, playback.takeResolver()])),
    playbacks: player.playbacks.map(({ animation, loop, playhead, finished, paused, passed }) => {
      return { animation, loop, playhead, finished, paused, passed };
    }),
  };
}

/**
 * Replaces what the spine plays, except animations that are new to its skeleton. A finished animation is not played
 * again, since that would undo whatever came after it, and nothing is reported twice.
 */
export function restoreSpine(spine: Instance, saved: SavedSpine, hasNewFiles: boolean): void {
  const { tracks, player } = spine;
  const added = player.playbacks.filter(({ animation }) => !saved.animations.has(animation));
  Object.assign(spine, saved.settings);
  tracks.stopAll();
  for (const { animation, loop, playhead, finished, paused, passed } of saved.playbacks) {
    const named = tracks.names.all.get(animation);
    if (!named) continue;
    const playback = tracks.play(named, 0, loop);
    playback.resolve = saved.resolvers.get(animation) ?? playback.resolve;
    saved.resolvers.delete(animation);
    if (finished) playback.jumpToEnd();
    else if (paused || !hasNewFiles || named.group?.kind !== 'state')
      Object.assign(playback, { time: Math.min(playhead, playback.duration), paused, passed, shown: true });
  }
  for (const { named } of added) tracks.play(named, 0);
  if (!hasNewFiles) spine.overlays.restore(saved.overlays);
  player.pose();
  const isNew = ({ playback }: (typeof player.reports)[number]) => !playback.shown && !playback.left;
  player.reports.push(...player.reports.splice(0).filter(isNew));
}

/** Resolves the promises of whatever was not restored. */
export function settleSpine({ resolvers, overlays: { playing, delayed } }: SavedSpine): void {
  for (const resolve of resolvers.values()) resolve();
  for (const { resolve } of [...playing.values(), ...delayed.values()]) resolve(false);
  playing.clear();
  delayed.clear();
}
