import type { Playback } from '../../playback/playback.js';
import type { Instance } from '../instance.js';

type SavedPlayback = Pick<Playback, 'animation' | 'loop' | 'playhead' | 'finished' | 'paused' | 'passed'>;

/** Where one spine is in its animations, as plain data. */
export interface SavedSpine {
  sourceId: string;
  skin: string | undefined;
  speed: number;
  paused: boolean;
  /** All that its skeleton had. */
  animations: ReadonlyMap<string, unknown>;
  /** Lowest track first. */
  playbacks: readonly SavedPlayback[];
}

export function saveSpine({ sourceId, speed, paused, rig, player }: Instance): SavedSpine {
  const playbacks = player.playbacks.map(({ animation, loop, playhead, finished, paused, passed }) => ({
    animation,
    loop,
    playhead,
    finished,
    paused,
    passed,
  }));
  return { sourceId, skin: rig.skins[0], speed, paused, animations: rig.info.animations, playbacks };
}

/**
 * Takes the place of what the spine plays, but for animations that are new to its skeleton. What had finished is
 * not played again, since it would undo whatever came after it, and nothing is reported twice.
 */
export function restoreSpine(spine: Instance, saved: SavedSpine, restartsStates: boolean): void {
  const { tracks, player } = spine;
  const added = player.playbacks.filter(({ animation }) => !saved.animations.has(animation));
  Object.assign(spine, { speed: saved.speed, paused: saved.paused });
  tracks.stopAll();
  for (const { animation, loop, playhead, finished, paused, passed } of saved.playbacks) {
    const named = tracks.names.all.get(animation);
    if (!named) continue;
    const playback = tracks.play(named, 0, loop);
    if (finished) playback.jumpToEnd();
    else if (paused || !restartsStates || named.group?.kind !== 'state')
      Object.assign(playback, { time: Math.min(playhead, playback.duration), paused, passed, shown: true });
  }
  for (const { named } of added) tracks.play(named, 0);
  player.pose();
  const isNews = ({ playback }: (typeof player.reports)[number]) => !playback.shown && !playback.left;
  player.reports.push(...player.reports.splice(0).filter(isNews));
}
