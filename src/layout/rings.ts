import type { AnimationDispatcher } from './animations/dispatcher.js';
import type { Instance } from './instance.js';

/** How long `_next_` takes to lead from an animation round to itself, or 0 if it never does. */
function secondsRound(dispatcher: AnimationDispatcher, start: Instance, first: string): number {
  const met = new Set<string>();
  let [spine, name, seconds] = [start, first, 0];
  while (!met.has(name)) {
    met.add(name);
    seconds += (spine.rig.info.animations.get(name) ?? 0) / spine.timeScale;
    const { next, loop } = spine.tracks.names.all.get(name) ?? {};
    if (!next || loop) return 0;
    const [member] = [...dispatcher.members('name', next, [spine]), ...dispatcher.members('name', next)];
    if (!member) return 0;
    [spine, name] = member;
  }
  return name === first ? seconds : 0;
}

/**
 * Readies a spine for a jump of some seconds. An animation in a ring of `_next_`s is slowed to last for all the whole
 * rounds that fit, so the ring comes out in the right place with less than one round played.
 */
export function skipRounds(dispatcher: AnimationDispatcher, spine: Instance, seconds: number): void {
  for (const playback of spine.player.playbacks) {
    const round = playback.running && !playback.loop && secondsRound(dispatcher, spine, playback.animation);
    const toEnd = playback.remaining / spine.timeScale;
    if (round && toEnd > 0 && seconds - toEnd > round)
      playback.speed *= toEnd / (seconds - ((seconds - toEnd) % round));
  }
}
