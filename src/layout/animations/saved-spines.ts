import type { Playback } from '../../playback/playback.js';
import type { Instance } from '../instance.js';

/** Where one spine is in its animations, as plain data. */
export interface SavedSpine {
  speed: number;
  paused: boolean;
  /** Lowest track first. */
  playbacks: readonly Pick<Playback, 'animation' | 'time' | 'cycles' | 'paused' | 'passed'>[];
}

export function saveSpine({ speed, paused, player }: Instance): SavedSpine {
  const playbacks = player.playbacks.map(({ animation, time, cycles, paused, passed }) => ({
    animation,
    time,
    cycles,
    paused,
    passed,
  }));
  return { speed, paused, playbacks };
}

/** Takes the place of whatever the spine plays. What had happened before is not reported again. */
export function restoreSpine(spine: Instance, { speed, paused, playbacks }: SavedSpine): void {
  const { tracks, player } = spine;
  Object.assign(spine, { speed, paused });
  tracks.stopAll();
  for (const saved of playbacks) {
    const named = tracks.names.all.get(saved.animation);
    if (named) Object.assign(tracks.play(named, 0), saved, { shown: true });
  }
  player.pose();
  player.reports.length = 0;
}
