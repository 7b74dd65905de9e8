import type { SavedSpine } from '../animations/saved-spines.js';
import type { Layout } from '../spine-layout-core.js';
import type { WrittenText } from '../texts/texts-controller.js';

/** What has happened in a layout, as plain data, so that another build of it can go on from there. */
export interface LayoutSnapshot {
  states: readonly string[];
  texts: readonly WrittenText[];
  spines: ReadonlyMap<string, SavedSpine>;
  emitters: readonly { spineId: string; key: string; emits: boolean }[];
}

export function takeSnapshot({ animations, texts, particles, driver }: Layout): LayoutSnapshot {
  return {
    states: animations.activeStates(),
    texts: texts.getWritten(),
    spines: driver.saveSpines(),
    emitters: [...particles.getBySpine()].flatMap(([spineId, keys]) =>
      keys.map((key) => ({ spineId, key, emits: particles.isPlaying(key, spineId) })),
    ),
  };
}

/** For files that may have changed: the states play from their start. */
export function replay({ animations, texts }: Layout, snapshot: LayoutSnapshot): void {
  for (const state of snapshot.states) void animations.playState(state);
  texts.restore(snapshot.texts);
}

/** For the same files on another engine, after `replay`: every animation is where it was. */
export function resume({ particles, driver }: Layout, snapshot: LayoutSnapshot): void {
  driver.restoreSpines(snapshot.spines);
  for (const { spineId, key, emits } of snapshot.emitters) particles[emits ? 'play' : 'stop'](key, spineId);
}
