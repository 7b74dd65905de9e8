import type { Instance } from '../instance.js';

/** Where one spine is in its animations, as plain data. */
export interface SavedSpine {
  speed: number;
  paused: boolean;
  /** Lowest track first. */
  playbacks: readonly { name: string; time: number; cycles: number; paused: boolean }[];
}

export function saveSpine({ speed, paused, tracks }: Instance): SavedSpine {
  const playbacks = tracks.playbacks.map(({ animation: { name }, entry: { time }, cycles, paused }) => ({
    name,
    time,
    cycles,
    paused,
  }));
  return { speed, paused, playbacks };
}

/** Takes the place of whatever the spine plays. What had happened before is not reported again. */
export function restoreSpine(spine: Instance, { speed, paused, playbacks }: SavedSpine): void {
  const { tracks } = spine;
  Object.assign(spine, { speed, paused });
  tracks.stopAll();
  for (const { name, time, cycles, paused } of playbacks) {
    const animation = tracks.names.all.get(name);
    if (animation)
      Object.assign(tracks.play(animation, 0), { cycles, paused, shown: true }).entry.time = time;
  }
  tracks.pose();
  tracks.reports.length = 0;
}
